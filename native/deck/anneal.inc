std::vector<u64> anneal(const Annealer& annealer, u64 seed, u64 steps, u32 warmth) {
    const u32 points = annealer.plane.size(), n = annealer.tokens.size();
    const auto random = [&] { return mix(seed += 0x9e3779b97f4a7c15) >> 16; };
    const auto below = [](u64 bits, u32 limit) { return (bits & 0xffff) * limit >> 16; };

    std::vector<u64> tokens = annealer.tokens;
    for (u32 i = 1; i < n; ++i) std::swap(tokens[i], tokens[below(random(), i + 1)]);
    std::vector<u32> through(n);
    u64 letters[32] = {}, extras[32] = {}, spare = 0;  // by line; the letters on no point
    for (u32 at = 0; at < n; ++at) {
        if (at >= points) spare |= tokens[at];
        for (u32 line = 0; at < points && line < points; ++line) {
            if (annealer.plane[line] >> at & 1)
                through[at] |= 1u << line, letters[line] |= tokens[at];
        }
    }

    // Lines that are words, and lines that are words only with an extra.
    struct Cards {
        u32 plain, extended;
    };
    const auto look_up = [&](Cards cards, u32 lines, u64 change, u64* found_extras) {
        cards = {cards.plain & ~lines, cards.extended & ~lines};
        u32 likely = 0;
        for (u32 rest = lines; rest; rest &= rest - 1)
            likely |= u32(annealer.may_hold(letters[lowest(rest)] ^ change)) << lowest(rest);
        for (; likely; likely &= likely - 1) {
            const int line = lowest(likely);
            const Annealer::Entry& entry = annealer.table[annealer.place(letters[line] ^ change)];
            cards.plain |= u32(entry.plain) << line;
            cards.extended |= u32(!entry.plain && entry.extras) << line;
            found_extras[line] = entry.extras;
        }
        return cards;
    };
    u64 new_extras[32] = {};
    const auto score = [&](Cards cards, u32 changed, u64 unused) {
        int total = count(cards.plain);
        for (u32 rest = cards.extended; rest; rest &= rest - 1) {
            const u64 choices =
                (changed >> lowest(rest) & 1 ? new_extras : extras)[lowest(rest)] & unused;
            total += choices != 0;
            unused ^= choices & -choices;
        }
        return total;
    };

    Cards cards = look_up({}, (u64{1} << points) - 1, 0, extras);
    int current = score(cards, 0, spare), best = current;
    std::vector<u64> best_tokens = tokens;
    u32 chance[64] = {65536};
    for (int loss = 1; loss < 64; ++loss) chance[loss] = u64(chance[loss - 1]) * warmth >> 16;
    while (steps--) {
        const u64 bits = random();
        const u32 a = below(bits, points), b = below(bits >> 16, n),
                  changed = through[a] ^ through[b];
        const u64 change = tokens[a] ^ tokens[b], new_spare = b < points ? spare : spare ^ change;
        const Cards tried = look_up(cards, changed, change, new_extras);
        const int total = score(tried, changed, new_spare);
        if (bits >> 32 >= chance[std::max(current - total, 0)]) continue;
        for (u32 rest = changed; rest; rest &= rest - 1) {
            letters[lowest(rest)] ^= change;
            extras[lowest(rest)] = new_extras[lowest(rest)];
        }
        std::swap(tokens[a], tokens[b]);
        cards = tried, current = total, spare = new_spare;
        if (current > best) best = current, best_tokens = tokens;
    }
    return best_tokens;
}
