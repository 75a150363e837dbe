bool is_plain(std::string_view text) {
    Bytes foreign = {};
    const auto check = [&](Bytes b) { foreign |= Bytes(Bytes(b - 'a') > 25) & Bytes(b != '\n') & Bytes(b != '\r'); };
    std::size_t at = 0;
    for (; at + WIDTH <= text.size(); at += WIDTH) {
        check(load(&text[at]));
        if (at % 65536 == 0 && nonzero(foreign)) return false;
    }
    Bytes tail = Bytes{} + '\n';
    std::memcpy(&tail, text.data() + at, text.size() - at);
    check(tail);
    return !nonzero(foreign);
}

// Bit i tells whether text[at + i] is a letter.
inline u64 letters_at(std::string_view text, std::size_t at) {
    u64 bits = 0;
    if (at + 64 <= text.size()) {
        for (int i = 0; i < 64; i += WIDTH) bits |= nonzero(load(&text[at + i]) & 0x40) << i;
    } else {
        for (std::size_t i = at; i < text.size(); ++i) bits |= u64(text[i] >= 'a') << (i - at);
    }
    return bits;
}

// Picks words by their length 64 bytes at a time, without looking at the others.
std::vector<Word> words_without_repeats(std::string_view text, u32 lengths) {
    std::vector<Word> words;
    const int longest = std::bit_width(lengths) - 1;
    u64 before = 0, here = letters_at(text, 0);
    for (std::size_t at = 0; at < text.size(); at += 64) {
        const u64 after = letters_at(text, at + 64);
        u64 running = here & ~(here << 1 | before >> 63);  // starts of words of `length` or more
        u64 wanted = 0, ahead = here, beyond = after;
        for (int length = 1; length <= longest; ++length) {
            ahead = ahead >> 1 | beyond << 63;
            beyond >>= 1;
            if (lengths >> length & 1) wanted |= running & ~ahead;
            running &= ahead;
        }
        for (; wanted; wanted &= wanted - 1) {
            const int offset = lowest(wanted);
            const int length = lowest(~u64((u128(after) << 64 | here) >> offset));
            u32 mask = 0;
            for (int i = 0; i < length; ++i) mask |= 1u << (text[at + offset + i] - 'a');
            if (count(mask) == length) words.push_back({u32(at + offset), mask, u32(length), 0});
        }
        before = here;
        here = after;
    }
    return words;
}
