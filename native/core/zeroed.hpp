// A large array that starts as zero bytes and costs memory only where it is touched.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>
#include <utility>

namespace letterset {

template <class T>
class Zeroed {
  public:
    Zeroed() = default;
    explicit Zeroed(std::size_t size) : size_(size) {
        void* pages =
            mmap(nullptr, bytes(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (pages == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
        madvise(pages, bytes(), MADV_HUGEPAGE);  // random access otherwise waits on the TLB
#endif
        items_ = static_cast<T*>(pages);
    }
    Zeroed(Zeroed&& other) noexcept { *this = std::move(other); }
    Zeroed& operator=(Zeroed&& other) noexcept {
        std::swap(items_, other.items_);
        std::swap(size_, other.size_);
        return *this;
    }
    ~Zeroed() {
        if (items_) munmap(items_, bytes());
    }

    T& operator[](std::size_t index) const { return items_[index]; }
    std::size_t size() const { return size_; }

  private:
    std::size_t bytes() const { return size_ * sizeof(T) + 1; }
    T* items_ = nullptr;
    std::size_t size_ = 0;
};

}  // namespace letterset
