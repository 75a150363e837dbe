// A counting sort of the plan's words into buckets.
void fill_slots(WordIndex& table, const Plan& plan, const Renumbering& renumber,
                const std::array<u32, 65>& kind_of_length) {
    const std::size_t n = plan.masks.size();
    const u32 kinds = table.kinds, letters = table.letters;
    std::vector<u32> next((count(table.vowels) + 1) * kinds * letters + 1);
    std::vector<u16> bucket(n);
    int most_vowels = 0, shortest = 64;
    for (std::size_t i = 0; i < n; ++i) {
        const u64 mask = plan.masks[i];
        const int vowels = count(mask & plan.vowels);
        most_vowels = std::max(most_vowels, vowels);
        shortest = std::min(shortest, count(mask));
        bucket[i] =
            (vowels * kinds + kind_of_length[count(mask)]) * letters + lowest(renumber(mask));
        ++next[bucket[i]];
    }
    table.most_vowels = most_vowels;
    table.shortest = shortest;

    u32 bytes = 0;
    table.starts.reserve(next.size());
    for (u32& size : next) {
        table.starts.push_back(bytes);
        bytes += (std::exchange(size, 8 * bytes) + 7) / 8;
    }
    table.masks.resize(8 * bytes);
    table.words.resize(8 * bytes);
    for (std::size_t i = 0; i < n; ++i) {
        const u32 slot = next[bucket[i]]++;
        table.masks[slot] = renumber(plan.masks[i]);
        table.words[slot] = i;
    }
}

// With a whole chunk free, every word fits. Each other row is one letter short of a later row.
void fill_rows(WordIndex& table, const u8* holds) {
    constexpr u32 ALL = (1 << WordIndex::CHUNK) - 1;
    const std::size_t stride = table.stride;
    std::vector<u8> any_word(stride);
    for (int letter = 0; letter < table.letters; ++letter) {
        u8* __restrict any = any_word.data();
        for (std::size_t i = 0; i < stride; ++i) any[i] |= holds[letter * stride + i];
    }
    for (int chunk = 0; chunk < table.chunks; ++chunk) {
        u8* rows = &table.rows[(chunk << WordIndex::CHUNK) * stride];
        const u32 real = ALL & table.root.free >> chunk * WordIndex::CHUNK;
        std::copy(any_word.begin(), any_word.end(), rows + real * stride);
        for (u32 free = real; free--;) {
            const int gone = lowest(~free);
            u8* __restrict row = rows + free * stride;
            const u8* wider = rows + (free | 1 << gone) * stride;
            const u8* column = holds + (chunk * WordIndex::CHUNK + gone) * stride;
            for (std::size_t i = 0; i < stride; ++i) row[i] = wider[i] & ~column[i];
        }
    }
}
