// Integer names and letter-set helpers.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace letterset {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using u128 = unsigned __int128;

// The builtins, unlike <bit>, take the instruction set of the kernel that they are inlined into.
[[gnu::always_inline]] inline int count(u64 set) { return __builtin_popcountll(set); }
[[gnu::always_inline]] inline int lowest(u64 set) { return __builtin_ctzll(set); }

inline u64 mix(u64 key) {
    key *= 0x9e3779b97f4a7c15;
    return (key ^ key >> 32) * 0xd6e8feb86659fd93;  // use the high bits
}

inline u64 hash_bytes(const void* bytes, std::size_t size) {
    const u8* at = static_cast<const u8*>(bytes);
    u64 hash = size, word;
    for (; size >= 8; size -= 8, at += 8) {
        std::memcpy(&word, at, 8);
        hash = std::rotl((hash ^ word) * 0x9e3779b97f4a7c15, 29);
    }
    for (word = 0; size; --size) word = word << 8 | *at++;
    return mix(hash ^ word);
}

}  // namespace letterset
