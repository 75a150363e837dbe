// How a listing writes a cover.
#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "core/bits.hpp"

namespace letterset::cover {

class Output {
  public:
    // Binary: the number of words, then their indices, each as a u32.
    Output() = default;

    // Text: `prefix`, then the words' labels. `labels` holds each with a space after it.
    Output(std::string prefix, std::string labels)
        : prefix_(std::move(prefix)), labels_(std::move(labels)), starts_{0} {
        for (std::size_t i = 0; i < labels_.size(); ++i) {
            if (labels_[i] != ' ') continue;
            longest_ = std::max(longest_, i + 1 - starts_.back());
            starts_.push_back(i + 1);
        }
        labels_.append(STEP, ' ');
    }

    // What `write` may touch.
    std::size_t room(int words) const { return prefix_.size() + words * longest_ + STEP; }

    char* write(const u32* words, u32 n, char* out) const {
        if (starts_.empty()) {
            std::memcpy(out, &n, 4);
            std::memcpy(out + 4, words, 4 * n);
            return out + 4 + 4 * n;
        }
        if (!prefix_.empty()) out = std::copy(prefix_.begin(), prefix_.end(), out);
        for (u32 i = 0; i < n; ++i) {
            const std::size_t start = starts_[words[i]], size = starts_[words[i] + 1] - start;
            for (std::size_t at = 0; at < size; at += STEP)
                std::memcpy(out + at, &labels_[start + at], STEP);
            out += size;
        }
        out[-1] = '\n';
        return out;
    }

  private:
    static constexpr std::size_t STEP = 32;  // copying a fixed size is one instruction
    std::string prefix_, labels_;
    std::vector<std::size_t> starts_;
    std::size_t longest_ = 4;
};

}  // namespace letterset::cover
