void columns(std::span<const u64> masks, int letters, u8* out, std::size_t stride) {
    for (std::size_t at = 0; at < masks.size(); at += 64) {
        const std::size_t n = std::min<std::size_t>(64, masks.size() - at);
        for (int base = 0; base < letters; base += 8) {
            u8 eight[64] = {};  // eight letters of each of 64 sets
            for (std::size_t i = 0; i < n; ++i) eight[i] = masks[at + i] >> base;
            for (int letter = base; letter < std::min(letters, base + 8); ++letter) {
                const u8 bit = 1 << (letter - base);
                u64 column = 0;
                for (int i = 0; i < 64; i += WIDTH) column |= nonzero(load(eight + i) & bit) << i;
                std::memcpy(out + letter * stride + at / 8, &column, 8);
            }
        }
    }
}
