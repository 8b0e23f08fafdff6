#include "bsp/builder.h"

#include "bsp/tree_writer.h"

#include <condition_variable>
#include <deque>
#include <ranges>
#include <thread>

namespace sw::bsp {
namespace {

/// Fewer pieces than this take about a millisecond, of which threads save little.
constexpr std::size_t kLeastToShare = 4000;
constexpr std::size_t kJobsPerThread = 4;
constexpr int kMostThreads = 4;
/// Room for the segs of a fresh tree and its updates, for each line. Memory that is never written costs nothing.
constexpr std::size_t kSegsPerLine = 12;
constexpr std::size_t kLeastSegs = 4096;

void reserve(TreeLists& lists, std::size_t segs) {
    lists.segs.reserve(segs);
    lists.subsectors.reserve(segs / 2);
    lists.nodes.reserve(segs / 2);
}

/// A build on several threads. Whichever is free takes the largest set that waits, and divides it or builds it whole.
class SharedBuild {
public:
    SharedBuild(Pieces pieces, int threads) : mostWhole_(pieces.size() / (kJobsPerThread * threads)) {
        waiting_.push_back(&jobs_.emplace_back(std::move(pieces)));
        std::vector<std::jthread> helpers;
        for (int count = 1; count < threads; ++count)
            helpers.emplace_back([this] { work(); });
        work();
    }

    /// The records come in the order that one thread gives.
    Subtree addTo(TreeWriter& writer) {
        std::vector<Job*> parentsFirst;
        for (std::vector<Job*> stack{&jobs_.front()}; !stack.empty();) {
            Job* const job = parentsFirst.emplace_back(stack.back());
            stack.pop_back();
            if (job->partition)
                stack.insert(stack.end(), {job->left, job->right});
        }
        for (Job* job : std::views::reverse(parentsFirst))
            job->built = job->partition ? writer.addNode(job->partition->id, job->partition->segment(),
                                                         job->right->built, job->left->built)
                                        : writer.adopt(job->lists, job->built);
        return jobs_.front().built;
    }

private:
    struct Job {
        explicit Job(Pieces set) : pieces(std::move(set)) {}

        Pieces pieces;
        const Ruler* partition = nullptr; ///< Without one, it is built whole into `lists`.
        Job* right = nullptr;
        Job* left = nullptr;
        TreeLists lists;
        Subtree built;
    };

    void work() {
        TreeWriter writer;
        PartitionChooser chooser;
        std::unique_lock lock(mutex_);
        for (;;) {
            changed_.wait(lock, [&] { return !waiting_.empty() || unfinished_ == 0; });
            if (waiting_.empty())
                return;
            const auto largest = std::ranges::max_element(waiting_, {}, [](Job* job) { return job->pieces.size(); });
            Job& job = **largest;
            waiting_.erase(largest);
            lock.unlock();

            Pieces onLeft;
            job.partition = job.pieces.size() > mostWhole_ ? chooser.choose(job.pieces) : nullptr;
            if (job.partition) {
                onLeft.reserve(job.pieces.size());
                divide(job.pieces, 0, *job.partition, onLeft);
                // A lopsided cut, as round a pillar, would otherwise leave a large and empty list at each step.
                for (Pieces* side : {&job.pieces, &onLeft})
                    if (side->size() < side->capacity() / 16)
                        side->shrink_to_fit();
            } else {
                reserve(writer.lists, job.pieces.size() * 3);
                job.built = writer.addSubtree(job.pieces, 0);
                job.lists = std::exchange(writer.lists, {});
                job.pieces = Pieces();
            }

            lock.lock();
            if (job.partition) {
                job.right = waiting_.emplace_back(&jobs_.emplace_back(std::move(job.pieces)));
                job.left = waiting_.emplace_back(&jobs_.emplace_back(std::move(onLeft)));
            }
            unfinished_ += job.partition ? 1 : -1;
            changed_.notify_all();
        }
    }

    std::size_t mostWhole_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;
    std::vector<Job*> waiting_;
    int unfinished_ = 1;
};

} // namespace

int defaultThreads() {
    static const int threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostThreads);
    return threads;
}

Tree build(const SectorLevel& level, int threads) {
    Buffer<Ruler> rulers;
    rulers.reserve(level.lines().size()); // Pieces point into it.
    Pieces pieces;
    pieces.reserve(level.lines().size() * 3 / 2);
    for (LineId id{0}; id.value < level.lines().idLimit(); ++id.value)
        if (const Shape shape = Shape::of(level, id); !shape.empty())
            pieces.push_back(shape.whole(rulers.emplace_back(id, shape.segment)));

    TreeWriter writer;
    reserve(writer.lists, kLeastSegs + pieces.size() * kSegsPerLine);
    const auto store = std::make_shared<TreeStore>();
    store->fresh = threads > 1 && pieces.size() >= kLeastToShare ? SharedBuild(std::move(pieces), threads).addTo(writer)
                                                                 : writer.addSubtree(pieces, 0);
    store->lists = std::move(writer.lists);
    return treeIn(store, store->fresh, true);
}

} // namespace sw::bsp
