// A value on the heap that copies share until one of them is written to.
#pragma once

#include <atomic>
#include <cstdint>
#include <utility>

namespace sw {

/// Copies may be used and dropped on different threads. A `shared_ptr` cannot do this job: its `use_count` is read
/// without ordering, so a write in place could overtake the last reads of a thread that has just let go.
template <class T>
class CopyOnWrite {
public:
    CopyOnWrite() = default;
    CopyOnWrite(const CopyOnWrite& other) : shared_(other.shared_) {
        if (shared_)
            shared_->owners.fetch_add(1, std::memory_order_relaxed);
    }
    CopyOnWrite(CopyOnWrite&& other) noexcept : shared_(std::exchange(other.shared_, nullptr)) {}
    CopyOnWrite& operator=(CopyOnWrite other) noexcept {
        std::swap(shared_, other.shared_);
        return *this;
    }
    ~CopyOnWrite() {
        if (shared_ && shared_->owners.fetch_sub(1, std::memory_order_acq_rel) == 1)
            delete shared_;
    }

    explicit operator bool() const { return shared_ != nullptr; }
    const T* get() const { return shared_ ? &shared_->value : nullptr; }
    const T& operator*() const { return shared_->value; }
    const T* operator->() const { return &shared_->value; }

    /// A value that no other copy sees. Where there was none, it is a default one.
    T& writable() {
        if (!shared_)
            shared_ = new Shared{};
        else if (shared_->owners.load(std::memory_order_acquire) != 1)
            *this = CopyOnWrite(new Shared{shared_->value});
        return shared_->value;
    }

private:
    struct Shared {
        T value;
        std::atomic<std::uint32_t> owners = 1;
    };
    explicit CopyOnWrite(Shared* shared) : shared_(shared) {}

    Shared* shared_ = nullptr;
};

} // namespace sw
