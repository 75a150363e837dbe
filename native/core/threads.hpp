// Threads and interrupts. No thread of ours outlives a call, and a call is either short or
// watches a `Stop`, so Python can always show progress, see Ctrl-C or drop a search.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <vector>

namespace letterset {

// Calls work(0) ... work(threads - 1) at once, the first on this thread. Work must be shared out
// on demand: if the system refuses a thread, its call is left out.
template <class Work>
void in_parallel(int threads, Work&& work) {
    std::exception_ptr failure;
    std::mutex failing;
    const auto guarded = [&](int thread) {
        try {
            work(thread);
        } catch (...) {
            const std::lock_guard lock(failing);
            failure = std::current_exception();
        }
    };
    std::vector<std::thread> others;
    others.reserve(threads);
    try {
        for (int thread = 1; thread < threads; ++thread) others.emplace_back(guarded, thread);
    } catch (const std::system_error&) {
    }
    guarded(0);
    for (std::thread& other : others) other.join();
    if (failure) std::rethrow_exception(failure);
}

// Hands out the numbers below `size` to any threads that ask, `step` at a time.
class Batches {
  public:
    Batches(std::size_t size, std::size_t step) : size_(size), step_(step) {}

    int useful(int threads) const {
        return std::clamp<std::size_t>((size_ + step_ - 1) / step_, 1, threads);
    }

    template <class Visit>
    void each(Visit&& visit) {
        for (std::size_t at; (at = next_.fetch_add(step_)) < size_;) {
            for (const std::size_t end = std::min(size_, at + step_); at < end; ++at) visit(at);
        }
    }

  private:
    const std::size_t size_, step_;
    std::atomic<std::size_t> next_ = 0;
};

using Clock = std::chrono::steady_clock;
using Deadline = std::chrono::time_point<Clock, std::chrono::duration<double>>;

inline Deadline in_seconds(double seconds) {
    return Clock::now() + std::chrono::duration<double>(seconds);
}

// Lets Python end native calls: on request from another thread, or after so many seconds.
class Stop {
  public:
    Stop() = default;
    explicit Stop(double seconds) : deadline_(in_seconds(seconds)) {}

    bool has_deadline() const { return deadline_.has_value(); }
    void request() { requested_.store(true, std::memory_order_relaxed); }
    bool requested() const {
        return requested_.load(std::memory_order_relaxed) ||
               (deadline_ && Clock::now() >= *deadline_);
    }

  private:
    std::atomic<bool> requested_ = false;
    std::optional<Deadline> deadline_;
};

// A round ends when its time is up or when any thread says so.
class Round {
  public:
    explicit Round(double seconds) : deadline_(in_seconds(seconds)) {}
    void end() { ended_.store(true, std::memory_order_relaxed); }
    bool ended() const { return ended_.load(std::memory_order_relaxed); }
    bool check_clock() {
        if (Clock::now() >= deadline_) end();
        return ended();
    }

  private:
    Deadline deadline_;
    std::atomic<bool> ended_ = false;
};

}  // namespace letterset
