#include "cover/sieve.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

#include "core/isa.hpp"
#include "core/threads.hpp"

namespace letterset::cover {
namespace {

constexpr int LANES = 32;       // letter sets in a row: all those of the lowest five letters
constexpr u64 BLOCK = 1 << 18;  // letter sets counted at once, so as to stay in the L2 cache
using Row = std::array<u16, LANES>;

#define KERNEL "cover/sieve.inc"
#include "core/each_isa.inc"

}  // namespace

PowerSums power_sums(std::span<const u64> masks, int power, u64 first, u64 size, int threads) {
    std::vector<u128> powers(masks.size() + 1, 1);
    for (std::size_t base = 0; base < powers.size(); ++base) {
        for (int i = 0; i < power; ++i) powers[base] *= base;
    }
    const u64 block = std::min(BLOCK, size);
    Batches blocks(size / block, 1);
    std::vector<PowerSums> shares(blocks.useful(threads));
    in_parallel(shares.size(), [&](int thread) {
        struct alignas(64) Rows {
            Row rows[BLOCK / LANES];
        };
        const auto inside = std::make_unique<Rows>();
        PowerSums sums = {};
        blocks.each([&](u64 n) {
            DISPATCH(sieve_block)(masks, powers.data(), first + n * block, block / LANES,
                                  inside->rows, sums);
        });
        shares[thread] = sums;
    });
    PowerSums sums = {};
    for (const PowerSums& share : shares)
        std::transform(sums.begin(), sums.end(), share.begin(), sums.begin(), std::plus());
    return sums;
}

}  // namespace letterset::cover
