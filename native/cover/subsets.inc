// For each word, adds to the sets of one block that hold it. A block shares its high letters.
void add_words(std::span<const u64> words, const u64* ways, u64 first, u64 size, u64* block) {
    const u64 high = ~(size - 1);
    for (const u64 word : words) {
        if (word & high & ~first) continue;
        const u64* from = ways + (first ^ (word & high));
        const u64 low = word & ~high, others = (size - 1) ^ low;
        // Visit the subsets of the other low letters: a vector at a time, if the word allows it.
        constexpr u64 LANES = WIDTH / 8;
        const auto each_subset = [&](u64 of, auto&& visit) {
            u64 set = 0;
            do visit(set);
            while ((set = (set - of) & of));
        };
        if (size >= 4 * LANES && low % (4 * LANES) == 0) {
            each_subset(others & -(4 * LANES), [&](u64 set) {
                for (u64 at = set; at < set + 4 * LANES; at += LANES)
                    store(block + low + at,
                          Bytes(Lanes(load(block + low + at)) + Lanes(load(from + at))));
            });
        } else if (size >= LANES && low % LANES == 0) {
            each_subset(others & -LANES, [&](u64 set) {
                store(block + low + set,
                      Bytes(Lanes(load(block + low + set)) + Lanes(load(from + set))));
            });
        } else {
            each_subset(others, [&](u64 set) { block[low + set] += from[set]; });
        }
    }
}
