// A counting sort of the plan's words into buckets. Words of a length that the shape lacks are left
// out.
void fill_slots(WordIndex& table, const Plan& plan, const Renumbering& renumber,
                const std::array<u32, 65>& kind_of_length) {
    const std::size_t n = plan.masks.size();
    const u32 kinds = table.kinds, letters = table.letters;
    std::vector<u32> next((count(table.vowels) + 1) * kinds * letters + 1);
    std::vector<u32> bucket(n, NO_KIND);
    int most_vowels = 0, shortest = 64, longest = 0;
    for (std::size_t i = 0; i < n; ++i) {
        const u64 mask = plan.masks[i];
        const u32 kind = kind_of_length[plan.length(i)];
        if (kind == NO_KIND) continue;
        const int vowels = count(mask & plan.vowels);
        most_vowels = std::max(most_vowels, vowels);
        shortest = std::min(shortest, count(mask));
        longest = std::max(longest, count(mask));
        ++next[bucket[i] = (vowels * kinds + kind) * letters + lowest(renumber(mask))];
    }
    table.most_vowels = most_vowels;
    table.shortest = shortest;
    table.longest = longest;

    u32 bytes = 0;
    table.starts.reserve(next.size());
    for (u32& size : next) {
        table.starts.push_back(bytes);
        bytes += (std::exchange(size, 8 * bytes) + 7) / 8;
    }
    table.masks.resize(8 * bytes);
    table.words.resize(8 * bytes);
    table.lengths.resize(plan.lengths.empty() ? 0 : 8 * bytes);
    table.copies.resize(table.lengths.size());
    for (std::size_t i = 0; i < n; ++i) {
        if (bucket[i] == NO_KIND) continue;
        const u32 slot = next[bucket[i]]++;
        table.masks[slot] = renumber(plan.masks[i]);
        table.words[slot] = i;
        if (plan.lengths.empty()) continue;
        table.lengths[slot] = plan.lengths[i];
        table.copies[slot] = plan.copies[i];
    }
}

// With a whole chunk free, every word fits. Each other row is one letter short of a later row: it
// keeps the words that lack that letter, and those that can spare a repeat for it.
void fill_rows(WordIndex& table, const u8* holds) {
    constexpr u32 ALL = (1 << WordIndex::CHUNK) - 1;
    const std::size_t stride = table.stride;
    std::vector<u8> any_word(stride);
    for (int letter = 0; letter < table.letters; ++letter) {
        u8* __restrict any = any_word.data();
        for (std::size_t i = 0; i < stride; ++i) any[i] |= holds[letter * stride + i];
    }
    for (int level = 0; level < table.levels; ++level) {
        for (int chunk = 0; chunk < table.chunks; ++chunk) {
            const int shift = chunk * WordIndex::CHUNK;
            const auto row = [&](u64 subset, int at) {
                return const_cast<u8*>(table.row(chunk, subset << shift, at));
            };
            const u32 real = ALL & ~u64{0} >> (64 - table.letters) >> shift;
            std::copy(any_word.begin(), any_word.end(), row(real, level));
            for (std::size_t slot = 0; !chunk && slot < table.lengths.size(); ++slot) {
                const int own = table.lengths[slot] - count(table.masks[slot]);
                if (own > level || table.copies[slot])
                    row(real, level)[slot / 8] &= ~(1 << slot % 8);
            }
            for (u32 free = real; free--;) {
                const int gone = lowest(~free);
                u8* __restrict to = row(free, level);
                const u8 *wider = row(free | 1 << gone, level),
                         *column = holds + (shift + gone) * stride;
                for (std::size_t i = 0; i < stride; ++i) to[i] = wider[i] & ~column[i];
                if (!level) continue;
                const u8* cheaper = row(free | 1 << gone, level - 1);
                for (std::size_t i = 0; i < stride; ++i) to[i] |= cheaper[i];
            }
        }
    }
}
