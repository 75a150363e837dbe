bool is_plain(std::string_view text) {
    Bytes foreign = {};
    const auto check = [&](Bytes b) {
        foreign |= Bytes(Bytes(b - 'a') > 25) & Bytes(b != '\n') & Bytes(b != '\r');
    };
    std::size_t at = 0;
    for (; at + 4096 <= text.size() && !nonzero(foreign); at += 4096) {
        for (int i = 0; i < 4096; i += WIDTH) {
            __builtin_prefetch(text.data() + std::min(at + 4096, text.size() - 4096) +
                               i);  // the processor stops at pages
            check(load(&text[at + i]));
        }
    }
    if (nonzero(foreign)) return false;
    for (; at + WIDTH <= text.size(); at += WIDTH) check(load(&text[at]));
    Bytes tail = Bytes{} + '\n';
    std::memcpy(&tail, text.data() + at, text.size() - at);
    check(tail);
    return !nonzero(foreign);
}

// Appends the words without a repeated letter that start in the block at `offset` in the file.
// text[-1 .. BLOCK + REACH) can be read. Bit 0x40 of a byte tells a letter from a line end.
// FIXED is the bit of the one length wanted, where that is known at compile time, or 0.
template <u32 FIXED>
void scan_lengths(const char* text, u32 offset, u32 any_lengths, std::vector<Word>& words) {
    const u32 lengths = FIXED ? FIXED : any_lengths;
    const int longest = std::bit_width(lengths) - 1;

    // Pick words by their length, a vector at a time, without looking at the others.
    u8 marks[BLOCK / 8];
    for (u32 at = 0; at < BLOCK; at += WIDTH) {
        Bytes running = load(text + at) & ~load(text + at - 1), wanted = {};
        for (int length = 1; length <= longest; ++length) {
            const Bytes next = load(text + at + length);
            if (lengths >> length & 1) wanted |= running & ~next;
            running &= next;
        }
        const u64 bits = nonzero(wanted & 0x40);
        std::memcpy(marks + at / 8, &bits, WIDTH / 8);
    }
    u32 starts[BLOCK / 2 + UNPACKED];
    int n = 0;
    for (u32 at = 0; at < BLOCK / 8; at += WIDTH) n += unpack(load(marks + at), 8 * at, starts + n);

    std::size_t kept = words.size();
    words.resize(kept + n);
    for (const u32 start : std::span(starts, n)) {
        u32 mask = 0, length = 0;
        for (; FIXED ? length < u32(longest) : text[start + length] & 0x40; ++length)
            mask |= 1u << (text[start + length] & 31);
        u64 first;
        std::memcpy(&first, text + start, 8);
        const u64 key = __builtin_bswap64(first) & ~u64{0} << 8 * (8 - std::min(length, 8u));
        words[kept] = {key, offset + start, mask >> 1};
        kept += u32(count(mask)) == length;
    }
    words.resize(kept);
}

void scan_block(const char* text, u32 offset, u32 lengths, std::vector<Word>& words) {
    (lengths == 1 << 5 ? scan_lengths<1 << 5> : scan_lengths<0>)(text, offset, lengths, words);
}

void group_anagrams(const std::vector<Word>& words, std::string_view text, PlainSets& sets) {
    // Number the letter sets in the order of their first words, and add up their labels' sizes.
    const int bits = std::bit_width(2 * words.size() + 1);
    std::vector<u32> numbers(std::size_t{1} << bits), set_of(words.size());  // a number is from 1
    sets.masks.resize(words.size() + 1);
    sets.starts.resize(words.size() + 2);
    u32 found = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const u32 mask = words[i].mask;
        std::size_t slot = mask * 0x9e3779b97f4a7c15 >> (64 - bits);
        while (sets.masks[numbers[slot]] != (numbers[slot] ? mask : 0))
            slot = (slot + 1) & (numbers.size() - 1);
        found += !numbers[slot];
        const u32 set = set_of[i] = numbers[slot] = numbers[slot] ? numbers[slot] : found;
        sets.masks[set] = mask;
        sets.starts[set + 1] += words[i].length() + 1;
    }
    std::partial_sum(sets.starts.begin(), sets.starts.end(), sets.starts.begin());

    // Writing a word moves its set's start on, until that is the start of the next set.
    sets.text.assign(sets.starts.back(), '/');
    for (std::size_t i = 0; i < words.size(); ++i) {
        const char* from = &text[words[i].start];
        char* to = &sets.text[sets.starts[set_of[i]]];
        const u32 length = words[i].length();
        if (length >= 4 && length <= 8) {  // two overlapping moves, with no call
            std::memcpy(to, from, 4);
            std::memcpy(to + length - 4, from + length - 4, 4);
        } else {
            std::memcpy(to, from, length);
        }
        sets.starts[set_of[i]] += length + 1;
    }
    sets.masks.erase(sets.masks.begin());
    sets.masks.resize(found);
    sets.starts.resize(found + 1);
}
