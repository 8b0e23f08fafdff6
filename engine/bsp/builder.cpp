#include "bsp/builder.h"

#include "bsp/tree_writer.h"

#include <condition_variable>
#include <deque>
#include <ranges>
#include <thread>

namespace sw::bsp {
namespace {

/// Fewer fragments than this take about a millisecond, of which threads save little.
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
    SharedBuild(Fragments fragments, int threads) : mostWhole_(fragments.size() / (kJobsPerThread * threads)) {
        waiting_.push_back(&jobs_.emplace_back(std::move(fragments)));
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
        explicit Job(Fragments set) : fragments(std::move(set)) {}

        Fragments fragments;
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
            const auto largest = std::ranges::max_element(waiting_, {}, [](Job* job) { return job->fragments.size(); });
            Job& job = **largest;
            waiting_.erase(largest);
            lock.unlock();

            Fragments onLeft;
            job.partition = job.fragments.size() > mostWhole_ ? chooser.choose(job.fragments) : nullptr;
            if (job.partition) {
                onLeft.reserve(job.fragments.size());
                divide(job.fragments, 0, *job.partition, onLeft);
                // A lopsided cut, as round a pillar, would otherwise leave a large and empty list at each step.
                for (Fragments* side : {&job.fragments, &onLeft})
                    if (side->size() < side->capacity() / 16)
                        side->shrink_to_fit();
            } else {
                reserve(writer.lists, job.fragments.size() * 3);
                job.built = writer.addSubtree(job.fragments, 0);
                job.lists = std::exchange(writer.lists, {});
                job.fragments = Fragments();
            }

            lock.lock();
            if (job.partition) {
                job.right = waiting_.emplace_back(&jobs_.emplace_back(std::move(job.fragments)));
                job.left = waiting_.emplace_back(&jobs_.emplace_back(std::move(onLeft)));
                unfinished_ += 2;
            }
            --unfinished_;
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
    Fragments fragments = wholeLines(level, rulers);

    TreeWriter writer;
    reserve(writer.lists, kLeastSegs + fragments.size() * kSegsPerLine);
    const bool worthSharing = threads > 1 && fragments.size() >= kLeastToShare;
    const Subtree whole =
        worthSharing ? SharedBuild(std::move(fragments), threads).addTo(writer) : writer.addSubtree(fragments, 0);
    return treeOf(std::move(writer.lists), whole);
}

} // namespace sw::bsp
