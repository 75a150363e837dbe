#include "wordle/search.hpp"

#include <cmath>

#include "wordle/splitter.hpp"

namespace letterset::wordle {
namespace {

// These were tuned on the English lists. They change times, never results.
constexpr int MOST_UNSTORED = 5;             // answers; a quick bound on so few beats a look-up
constexpr std::size_t SUBMATRIX_PAYS = 600;  // the candidates that repay a matrix of all guesses
constexpr int MERIT_MARGIN = 2;              // count a little further than needed, for later calls

// Roughly how the time to solve a group grows with its size.
double effort(const Group& group) { return std::pow(group.position.size(), 3); }

}  // namespace

Bound Search::quick_bound(const ReplyMatrix& matrix, const Position& position, Cost cutoff) {
    using namespace bounds;
    const int n = position.size();

    // 1. Closed forms, and what the table knows.
    if (!has_enough_turns(n, position.turns)) return {INFEASIBLE, Bound::exact};
    if (is_trivial(position)) return {size_bound(position), Bound::exact};
    const auto known = n > MOST_UNSTORED ? space_.table.find(key(position, {})) : std::nullopt;
    if (known && (known->kind != Bound::partial || known->cost >= cutoff)) return *known;
    if (!known && matrix.perfect_answer(position, position.heaviest, scratch_) >= 0)
        return {cost_with_perfect_answer(position, position.heaviest), Bound::exact};
    const Cost least = bound_without_perfect_answer(position);
    if (is_three_in_turn(position)) return {least, Bound::exact};
    if (least >= cutoff) return {least, Bound::partial};

    // 2. A look at every guess's groups.
    const Bound bound = needs_perfect_guess(position) ? cost_in_two_turns(matrix, position)
                                                      : best_merit_bound(matrix, position, cutoff);
    if (n > MOST_UNSTORED) space_.table.store(key(position, {}), bound);
    return bound;
}

// The cost of the best perfect guess: the heaviest such answer, or else a probe.
Bound Search::cost_in_two_turns(const ReplyMatrix& matrix, const Position& position) {
    const int answer = lists_.weighted() ? matrix.perfect_answer(position, 0, scratch_) : -1;
    if (answer < 0 && !matrix.has_perfect_guess(position, scratch_, stop_))
        return {INFEASIBLE, Bound::exact};
    return {bounds::cost_with_perfect_answer(position, answer < 0 ? 0 : lists_.weight(answer)),
            Bound::exact};
}

// The merit bound of the guess with most merit, in a position that does not meet its size bound.
Bound Search::best_merit_bound(const ReplyMatrix& matrix, const Position& position, Cost cutoff) {
    const Cost floor = bounds::merit_to_exceed(
        position, cutoff + MERIT_MARGIN * position.weight / position.size());
    const Cost ceiling =
        bounds::merit_to_exceed(position, bounds::bound_without_perfect_answer(position));
    const Candidate best = matrix.best_candidate(position, floor, ceiling, scratch_, stop_);
    const Cost cost = bounds::merit_bound(position, best.merit);
    if (best.column == NO_COLUMN) return {cost, Bound::partial};
    if (!lists_.weighted() && best.merit < position.size()) return {cost, Bound::counted};
    numbers_.resize(position.size());
    ends_.assign(matrix.split(position, best, numbers_.data(), scratch_), 0);
    int largest = 0;
    for (const u16 group : numbers_) largest = std::max(largest, ++ends_[group]);
    return {cost, bounds::merit_bound_is_met(largest) ? Bound::exact : Bound::counted};
}

Bound Search::solve_cached(const ReplyMatrix& matrix, const Position& position, Cost cutoff) {
    const auto known = space_.table.find(key(position, beam_));
    if (known && (known->kind == Bound::exact || known->cost >= cutoff)) return *known;
    const Bound bound = best_guess(matrix, position, cutoff);
    space_.table.store(key(position, beam_), bound);
    return bound;
}

Bound Search::best_guess(const ReplyMatrix& outer, const Position& position, Cost cutoff,
                         const Top* top) {
    const int n = position.size();
    std::optional<ReplyMatrix> own;
    const auto matrix = [&]() -> const ReplyMatrix& { return own ? *own : outer; };
    if (!outer.has_cells()) make_submatrix(own, outer, position, outer.columns());

    // Guesses are listed in two bands of merit, because the best few usually rule the rest out.
    Incumbent incumbent(cutoff);
    int tried = 0;
    Cost ceiling = position.weight + position.heaviest;
    const Cost best = matrix()
                          .best_candidate(position, bounds::merit_to_exceed(position, cutoff),
                                          ceiling, scratch_, stop_)
                          .merit;
    for (Cost floor : {best - (1 + n / 64) * position.weight / n, Cost{0}}) {
        floor = std::max(floor,
                         bounds::merit_to_exceed(position, incumbent.cutoff_for(top ? 0 : tried)));
        if (floor >= ceiling || (beam_ && tried >= beam_->most_tries(incumbent.best().cost)))
            continue;
        auto candidates = matrix().candidates(position, floor, ceiling, scratch_, stop_);
        if (!own && !beam_ && make_submatrix(own, outer, position, candidates.size())) {
            candidates = own->candidates(position, floor, ceiling, scratch_, stop_);
        }
        try_each(matrix(), position, candidates, tried, incumbent, top);
        tried += candidates.size();
        ceiling = floor;
    }
    return incumbent.bound();
}

Bound Search::best_among(const ReplyMatrix& matrix, const Position& position,
                         std::span<const u32> guesses, Cost cutoff, const Top& top) {
    Splitter splitter(lists_, position.answers, scratch_.groups);
    std::vector<Candidate> candidates;
    for (const u32 guess : guesses) {
        check_stop(stop_);
        const Cost merit = splitter.merit(guess);
        if (merit > bounds::merit_to_exceed(position, cutoff))
            candidates.push_back({guess, NO_COLUMN, merit});
    }
    Incumbent incumbent(cutoff);
    try_each(matrix, position, candidates, 0, incumbent, &top);
    return incumbent.bound();
}

// Offers the incumbent each candidate that beats it. `tried` counts those of earlier bands.
void Search::try_each(const ReplyMatrix& matrix, const Position& position,
                      std::span<Candidate> candidates, int tried, Incumbent& incumbent,
                      const Top* top) {
    std::sort(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
        return a.merit != b.merit ? a.merit > b.merit : a.guess < b.guess;
    });
    std::vector<bool> goes_first(top ? lists_.guesses() : 0);
    if (top && top->answers_first) {
        for (const u16 answer : position.answers) goes_first[lists_.answers[answer]] = true;
    }
    std::mutex reporting;
    const auto attempt = [&](Search& search, std::size_t at) {
        if (beam_ && tried + int(at) >= beam_->most_tries(incumbent.best().cost)) return;
        const Candidate candidate = candidates[at];
        const std::int64_t rank =
            top ? std::int64_t(!goes_first[candidate.guess]) << 32 | candidate.guess : tried + at;
        const Cost cutoff = incumbent.cutoff_for(rank);
        if (bounds::merit_bound(position, candidate.merit) < cutoff) {
            const Cost cost = search.cost_of_guess(matrix, position, candidate, cutoff);
            if (cost < cutoff) incumbent.offer({cost, rank, int(candidate.guess)});
        }
        if (!top) return;
        const std::lock_guard lock(reporting);
        const double done = std::sqrt((tried + at + 1.0) / matrix.columns());
        top->report.guess = incumbent.best().guess;
        top->report.fraction_done = std::max(top->report.fraction_done.load(), done);
    };
    // The first guess runs alone, so that the others start with its cost to beat.
    const bool shared =
        threads_ > 1 && candidates.size() > 2 && candidates.size() * position.size() > 2000;
    const std::size_t alone = shared ? tried == 0 : candidates.size();
    for (std::size_t at = 0; at < alone; ++at) attempt(*this, at);
    share_out(*this, threads_, candidates.size() - alone,
              [&](Search& search, std::size_t at) { attempt(search, alone + at); });
}

Split Search::bounded_split(const ReplyMatrix& matrix, const Position& position, Candidate guess,
                            Cost cutoff) {
    check_stop(stop_);
    numbers_.resize(position.size());
    const int count = matrix.split(position, guess, numbers_.data(), scratch_);
    Split split(lists_, position, guess.guess, numbers_, count, 3, ends_);
    for (Group& group : split.groups) {
        if (split.cost >= cutoff) break;
        split.raise(group, quick_bound(matrix, group.position, split.cutoff_for(group, cutoff)));
    }
    return split;
}

Cost Search::cost_of_guess(const ReplyMatrix& matrix, const Position& position, Candidate guess,
                           Cost cutoff, Report* report) {
    // 1. Most guesses reach the cutoff on quick bounds alone.
    Split split = bounded_split(matrix, position, guess, cutoff);
    if (split.cost >= cutoff) return split.cost;

    // 2. Search the groups that are still open. Small ones give the most for the work.
    std::erase_if(split.groups,
                  [](const Group& group) { return group.bound.kind == Bound::exact; });
    std::reverse(split.groups.begin(), split.groups.end());
    double work = 0, done = 0;
    for (const Group& group : split.groups) work += effort(group);
    std::mutex raising;
    const auto attempt = [&](Search& search, Group& group) {
        std::unique_lock lock(raising);
        if (split.cost >= cutoff) return;
        const Cost enough = split.cutoff_for(group, cutoff);
        lock.unlock();
        const Bound bound = search.solve_cached(matrix, group.position, enough);
        lock.lock();
        if (split.cost < cutoff) split.raise(group, bound);
        if (report) report->fraction_done = (done += effort(group)) / work;
    };
    // At the top, threads take a small group each. Within a large one, they take a guess each.
    const auto small = [&](const Group& group) { return effort(group) * 2 * threads_ < work; };
    const std::size_t apart =
        report && threads_ > 1 ? std::count_if(split.groups.begin(), split.groups.end(), small) : 0;
    share_out(*this, threads_, apart, [&](Search& search, std::size_t at) {
        attempt(search, split.groups[apart - 1 - at]);
    });
    for (std::size_t at = apart; at < split.groups.size(); ++at) attempt(*this, split.groups[at]);
    return split.cost;
}

// Gives the position a matrix of its own, if so many candidates would repay the work.
bool Search::make_submatrix(std::optional<ReplyMatrix>& own, const ReplyMatrix& outer,
                            const Position& position, std::size_t candidates) {
    if (position.size() == outer.rows()) return false;
    if (outer.has_cells() && candidates < (lists_.hard ? 4 : SUBMATRIX_PAYS)) return false;
    const std::vector<u32> legal = outer.legal_guesses(position);
    if (outer.has_cells() && candidates * outer.columns() < SUBMATRIX_PAYS * legal.size())
        return false;
    if (!ReplyMatrix::has_room(lists_, position.size(), legal.size(), space_.submatrix_bytes))
        return false;
    own.emplace(lists_, position, legal, space_.submatrix_bytes, threads_, stop_);
    ++space_.submatrices;
    return true;
}

// A position's key in the table: its answers, its turns, the kind of search, and its constraints.
TranspositionTable::Key Search::key(const Position& position, std::optional<Beam> beam) {
    key_.assign(position.answers.begin(), position.answers.end());
    key_.push_back(bounds::turns_that_matter(position));
    key_.push_back(beam ? beam->width : 0);
    if (lists_.hard) {
        const auto& [greens, held] = position.constraints;
        key_.insert(key_.end(), greens.begin(), greens.begin() + lists_.length);
        key_.insert(key_.end(), held.begin(), held.begin() + lists_.length);
    }
    return key_;
}

}  // namespace letterset::wordle
