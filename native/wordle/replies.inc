typedef std::int16_t Shorts __attribute__((vector_size(WIDTH)));

// FIXED is the length where it is known at compile time, or 0. Comparisons give -1 for true.
template <int FIXED>
void replies_of_length(const u16* places, std::size_t padded, int any_length, const u16* guess,
                       u32* replies) {
    const int length = FIXED ? FIXED : any_length;
    u32 twins[MOST_LETTERS] = {};  // for each place, the places that hold the same letter
    for (int i = 0; i < length; ++i) {
        for (int j = 0; j < length; ++j) twins[i] |= u32(i != j && guess[i] == guess[j]) << j;
    }
    for (std::size_t at = 0; at < padded; at += WIDTH / 2) {
        Shorts answer[MOST_LETTERS], green[MOST_LETTERS];
        for (int i = 0; i < length; ++i) {
            answer[i] = Shorts(load(places + i * padded + at));
            green[i] = answer[i] == std::int16_t(guess[i]);
        }
        Shorts code[2] = {};  // six tiles each
#pragma GCC unroll 5
        for (int i = length - 1; i >= 0; --i) {
            // The answer's copies of the letter, less those that greens and earlier tiles take.
            Shorts spare = {};
            for (int j = 0; j < length; ++j) spare -= answer[j] == std::int16_t(guess[i]);
            for (u32 rest = twins[i]; rest; rest &= rest - 1) {
                const int j = lowest(rest);
                spare += j < i ? ~Shorts{} : green[j];
            }
            code[i / 6] = code[i / 6] * 3 - green[i] - (green[i] | (spare > 0));
        }
        u16 halves[2][WIDTH / 2];
        std::memcpy(halves, code, sizeof code);
        for (int k = 0; k < WIDTH / 2; ++k)
            replies[at + k] = halves[0][k] + (length > 6 ? 729 * halves[1][k] : 0);
    }
}

void reply_to(const u16* places, std::size_t padded, int length, const u16* guess, u32* replies) {
    (length == 5 ? replies_of_length<5> : replies_of_length<0>)(places, padded, length, guess,
                                                                replies);
}
