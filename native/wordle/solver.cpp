#include "wordle/solver.hpp"

#include <cmath>
#include <numeric>
#include <stdexcept>

namespace letterset::wordle {
namespace {

constexpr int EVERY = 0, NONE = -1;  // widths

// These were tuned on the English lists. They change times, never totals.
constexpr int MOST_UNSTORED = 5;  // answers; a quick_bound at so few is quicker than the table
constexpr std::size_t VIEW_PAYS = 600;  // the candidates that repay a matrix of all guesses
constexpr int MERIT_BEYOND = 2;         // count a little further than needed, for the next asker

template <class Number>
std::vector<Number> numbers_below(std::size_t size) {
    std::vector<Number> numbers(size);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

struct Group {
    Position position;
    Bound bound;
};

// The groups that a guess leaves, largest first, and the least that they could all cost.
struct Split {
    std::vector<u16> answers;
    std::vector<Group> groups;
    int total;

    void raise(Group& group, Bound bound) {
        bound.total = std::max(bound.total, group.bound.total);
        total = bound.total >= INFEASIBLE ? INFEASIBLE : total + bound.total - group.bound.total;
        group.bound = bound;
    }
    // What a group must cost for the whole to reach `below`.
    int enough(const Group& group, int below) const {
        return below >= INFEASIBLE ? INFEASIBLE : group.bound.total + below - total;
    }
};

// The best guess so far at one position, shared by threads. Of equal totals the lower rank wins,
// so the choice does not depend on timing.
class Incumbent {
  public:
    explicit Incumbent(int below) : packed_(u64(below) << 32) {}

    int total() const { return packed_.load() >> 32; }
    int rank() const { return int(u32(packed_.load())) - 1; }
    int to_beat(u32 rank) const {
        const u64 packed = packed_.load();
        return (packed >> 32) + (rank + 1 < u32(packed));
    }
    void offer(int total, u32 rank) {
        const u64 offered = u64(total) << 32 | (rank + 1);
        for (u64 held = packed_.load();
             offered < held && !packed_.compare_exchange_weak(held, offered);) {
        }
    }

  private:
    std::atomic<u64> packed_;
};

}  // namespace

// One thread's part in a search. A total that is not under `below` is only a lower bound.
class Solver::Search {
  public:
    Search(Solver& solver, int width, int threads, const Stop& stop)
        : solver_(solver),
          lists_(solver.lists_),
          width_(width),
          threads_(threads),
          stop_(stop),
          scratch_(lists_) {}

    // A bound that needs no look at later guesses. It need not be raised beyond `enough`.
    Bound quick_bound(const ReplyMatrix& matrix, const Position& position, int enough) {
        const int n = position.size();
        if (position.turns < std::min(n, 2)) return {INFEASIBLE, Bound::exact};
        if (n <= 2) return {2 * n - 1, Bound::exact};
        const auto known =
            n > MOST_UNSTORED ? solver_.table_.find(key(position, EVERY)) : std::nullopt;
        if (known && (known->kind != Bound::partial || known->total >= enough)) return *known;

        // One answer at most is found by the next guess, so 2n - 1 takes an answer that tells
        // the others apart. Failing that, three answers can still be played in turn.
        if (!known && matrix.perfect_answer(position, scratch_) >= 0)
            return {2 * n - 1, Bound::exact};
        if (n == 3 && position.turns > 2) return {6, Bound::exact};
        if (enough <= 2 * n) return {2 * n, Bound::partial};

        // A guess of merit m costs at least 3n - m. At merit n it leaves a pair at worst.
        const int floor = position.turns == 2 ? n - 1 : std::max(1, 3 * n - enough - MERIT_BEYOND);
        const int merit = matrix.best_merit(position, floor, n, scratch_, stop_);
        const Bound bound =
            merit == n ? Bound{2 * n, Bound::exact}
            : position.turns == 2
                ? Bound{INFEASIBLE, Bound::exact}
                : Bound{3 * n - merit, merit > floor ? Bound::counted : Bound::partial};
        if (n > MOST_UNSTORED) solver_.table_.store(key(position, EVERY), bound);
        return bound;
    }

    // The least total over all guesses, given a quick_bound that left it open.
    Bound solve_cached(const ReplyMatrix& matrix, const Position& position, int below) {
        const auto known = solver_.table_.find(key(position, width_));
        if (known && (known->kind == Bound::exact || known->total >= below)) return *known;
        const Bound bound = best_guess(matrix, position, below, nullptr);
        solver_.table_.store(key(position, width_), bound);
        return bound;
    }

    // Tries guesses by merit, then by number. Ties go to the first tried, or, at the top of a
    // search, where there is a report, to the lowest number.
    Bound best_guess(const ReplyMatrix& outer, const Position& position, int below,
                     Report* report) {
        const int n = position.size();
        std::optional<ReplyMatrix> own;
        if (!outer.has_cells() && &position != &solver_.root_)
            narrow(own, outer, position, 1 << 20);
        Incumbent incumbent(below);
        std::vector<u32> tried;
        // Guesses are listed in two bands, because the best few usually rule the rest out.
        const int top =
            (own ? *own : outer)
                .best_merit(position, std::max(1, 3 * n - below), n + 1, scratch_, stop_);
        int ceiling = n + 1;
        for (int floor : {top - 1 - n / 64, 1}) {
            floor = std::max({floor, 1, 3 * n - incumbent.to_beat(report ? 0 : tried.size())});
            if (floor >= ceiling || (width_ && std::ssize(tried) >= most_tries(incumbent)))
                continue;
            auto candidates =
                (own ? *own : outer).candidates(position, floor, ceiling, scratch_, stop_);
            if (!own && !width_ && &position != &solver_.root_ &&
                narrow(own, outer, position, candidates.size())) {
                candidates = own->candidates(position, floor, ceiling, scratch_, stop_);
            }
            std::ranges::sort(candidates, {},
                              [](Candidate c) { return std::pair(-c.merit, c.guess); });
            try_each(own ? *own : outer, position, candidates, tried.size(), incumbent, report);
            for (const Candidate& candidate : candidates) tried.push_back(candidate.guess);
            ceiling = floor;
        }
        if (incumbent.rank() < 0)
            return {below, below >= INFEASIBLE ? Bound::exact : Bound::counted};
        return {incumbent.total(), Bound::exact,
                report ? incumbent.rank() : int(tried[incumbent.rank()])};
    }

    // The total after one guess: its groups' bounds are raised in stages, cheapest first.
    int total(const ReplyMatrix& matrix, const Position& position, Candidate guess, int below,
              Report* report) {
        check_stop(stop_);
        Split split = divide(matrix, position, guess, 3);
        for (Group& group : split.groups) {
            if (split.total >= below) return split.total;
            if (group.bound.kind == Bound::partial)
                split.raise(group, quick_bound(matrix, group.position, split.enough(group, below)));
        }
        if (width_ == NONE || split.total >= below) return split.total;
        std::erase_if(split.groups,
                      [](const Group& group) { return group.bound.kind == Bound::exact; });
        std::ranges::reverse(split.groups);  // small groups give the most for the work
        const auto effort = [](const Group& group) { return std::pow(group.position.size(), 3); };
        double work = 0, done = 0;
        for (const Group& group : split.groups) work += effort(group);
        std::mutex raising;
        const auto attempt = [&](Search& search, Group& group) {
            std::unique_lock lock(raising);
            if (split.total >= below) return;
            const int enough = split.enough(group, below);
            lock.unlock();
            const Bound bound = search.solve_cached(matrix, group.position, enough);
            lock.lock();
            if (split.total < below) split.raise(group, bound);
            if (report) report->share = (done += effort(group)) / work;
        };
        // At the top, threads take a small group each. Within a large one, they take a guess each.
        const auto small = [&](const Group& group) { return effort(group) * 2 * threads_ < work; };
        const std::size_t apart =
            report && threads_ > 1 ? std::ranges::count_if(split.groups, small) : 0;
        share_out(apart, [&](Search& search, std::size_t at) {
            attempt(search, split.groups[apart - 1 - at]);
        });
        for (Group& group : std::span(split.groups).subspan(apart)) attempt(*this, group);
        return split.total;
    }

    // Adds the guess, and those that follow it, to each answer's path.
    void trace(const Position& position, u32 guess, std::vector<std::vector<u32>>& paths) {
        const ReplyMatrix& matrix = solver_.matrix_;
        for (const u16 answer : position.answers) paths[answer].push_back(guess);
        const Split split = divide(matrix, position, {0, guess, ReplyMatrix::NO_COLUMN}, 1);
        share_out(split.groups.size(), [&](Search& search, std::size_t at) {
            search.follow(split.groups[at].position, paths);
        });
    }

  private:
    // Each thread takes the next piece of work, with a search of its own.
    void share_out(std::size_t pieces, auto work) {
        if (threads_ == 1 || pieces < 2) {
            for (std::size_t at = 0; at < pieces; ++at) work(*this, at);
            return;
        }
        Batches batches(pieces, 1);
        in_parallel(batches.useful(threads_), [&](int) {
            Search search(solver_, width_, 1, stop_);
            batches.each([&](std::size_t at) { work(search, at); });
        });
    }

    void follow(const Position& position, std::vector<std::vector<u32>>& paths) {
        check_stop(stop_);
        const ReplyMatrix& matrix = solver_.matrix_;
        const int answer =
            position.size() <= 2 ? position.answers[0] : matrix.perfect_answer(position, scratch_);
        if (answer >= 0) return trace(position, lists_.answers[answer], paths);
        Bound bound = quick_bound(matrix, position, INFEASIBLE);
        const int width = width_;
        if (bound.kind != Bound::exact)
            bound = solve_cached(matrix, position, INFEASIBLE);
        else
            width_ = EVERY;
        if (bound.total >= INFEASIBLE)
            width_ = EVERY;  // the table has lost what a narrow search leant on
        if (bound.guess < 0)
            bound =
                best_guess(matrix, position,
                           width_ ? INFEASIBLE : std::min(INFEASIBLE, bound.total + 1), nullptr);
        if (bound.guess < 0) throw std::logic_error("no strategy follows this guess");
        trace(position, bound.guess, paths);
        width_ = width;
    }

    TranspositionTable::Key key(const Position& position, int width) {
        key_.assign(position.answers.begin(), position.answers.end());
        key_.push_back(std::min(position.turns, position.size()));  // no strategy needs more turns
        key_.push_back(width);
        if (lists_.hard) {
            key_.insert(key_.end(), position.constraints.greens.begin(),
                        position.constraints.greens.begin() + lists_.length);
            key_.insert(key_.end(), position.constraints.held.begin(),
                        position.constraints.held.begin() + lists_.length);
        }
        return key_;
    }

    // Makes a matrix of the position's own, if that many candidates would repay it.
    bool narrow(std::optional<ReplyMatrix>& own, const ReplyMatrix& outer, const Position& position,
                std::size_t candidates) {
        if (candidates < (lists_.hard ? 4 : VIEW_PAYS)) return false;
        const std::vector<u32> legal = outer.legal(position);
        if (candidates * outer.size() < VIEW_PAYS * legal.size()) return false;
        if (!ReplyMatrix::has_room(lists_, position.size(), legal.size(), solver_.matrix_bytes_))
            return false;
        own.emplace(lists_, position.answers, legal, solver_.matrix_bytes_, threads_, stop_);
        return true;
    }

    // A narrow search goes a little further while nothing fits.
    int most_tries(const Incumbent& incumbent) const {
        return incumbent.total() >= INFEASIBLE ? 2 * width_ + 16 : width_;
    }

    void try_each(const ReplyMatrix& matrix, const Position& position,
                  std::span<const Candidate> candidates, int before, Incumbent& incumbent,
                  Report* report) {
        std::mutex reporting;
        const auto attempt = [&](Search& search, std::size_t at) {
            if (width_ && before + int(at) >= most_tries(incumbent)) return;
            const Candidate candidate = candidates[at];
            const u32 rank = report ? candidate.guess : before + at;
            if (const int below = incumbent.to_beat(rank);
                3 * position.size() - candidate.merit < below) {
                if (const int total = search.total(matrix, position, candidate, below, nullptr);
                    total < below)
                    incumbent.offer(total, rank);
            }
            if (!report) return;
            const std::lock_guard lock(reporting);
            report->guess = incumbent.rank();
            report->share =
                std::max(report->share.load(), std::sqrt((before + at + 1.0) / matrix.size()));
        };
        // The first guess runs alone, so that the others start with its total to beat.
        const bool shared =
            threads_ > 1 && candidates.size() > 2 && candidates.size() * position.size() > 2000;
        const std::size_t alone = !shared ? candidates.size() : !before;
        for (std::size_t at = 0; at < alone; ++at) attempt(*this, at);
        share_out(candidates.size() - alone,
                  [&](Search& search, std::size_t at) { attempt(search, alone + at); });
    }

    // Lists the groups of at least `smallest` answers; the rest are only added to the total.
    Split divide(const ReplyMatrix& matrix, const Position& position, Candidate guess,
                 int smallest) {
        const int n = position.size(), turns = position.turns - 1;
        numbers_.resize(n);
        ends_.assign(matrix.split(position, guess, numbers_.data(), scratch_), 0);
        for (const u16 number : numbers_) ++ends_[number];
        Split split{std::vector<u16>(n), {}, n};
        split.groups.reserve(std::min<std::size_t>(ends_.size(), n / smallest));
        std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0);
        for (int i = 0; i < n; ++i) split.answers[ends_[numbers_[i]]++] = position.answers[i];
        int start = 0;
        bool fits = true;
        for (const int end : ends_) {
            const std::span answers(split.answers.data() + std::exchange(start, end),
                                    split.answers.data() + end);
            const int size = answers.size();
            if (!size || lists_.answers[answers[0]] == guess.guess) continue;
            split.total += 2 * size - 1;
            fits &= turns >= std::min(size, 2);
            if (size < smallest) continue;
            const HardConstraints constraints =
                lists_.hard ? position.constraints.after(lists_.guess(guess.guess),
                                                         lists_.answer(answers[0]))
                            : HardConstraints{};
            split.groups.push_back({{answers, turns, constraints}, {2 * size - 1, Bound::partial}});
        }
        if (!fits) split.total = INFEASIBLE;
        std::ranges::sort(split.groups, std::greater(),
                          [](const Group& group) { return group.position.size(); });
        return split;
    }

    Solver& solver_;
    const WordLists& lists_;
    int width_;
    const int threads_;
    const Stop& stop_;
    Scratch scratch_;
    std::vector<u16> key_, numbers_;
    std::vector<int> ends_;
};

// Half of the memory is the table's, and a quarter the first matrix's, which needs as much again
// only while it is built.
Solver::Solver(WordLists lists, int turns, std::size_t bytes, int threads, const Stop& stop)
    : lists_(std::move(lists)),
      answers_(numbers_below<u16>(lists_.answers.size())),
      root_{answers_, turns, {}},
      matrix_bytes_(bytes / 16 / threads),
      matrix_(lists_, answers_, numbers_below<u32>(lists_.letters.size() / lists_.length),
              bytes / 4, threads, stop),
      table_(bytes / 2) {}

int Solver::best(int below, int width, int threads, Report& report, const Stop& stop) {
    Search search(*this, width, threads, stop);
    const Bound bound = search.quick_bound(matrix_, root_, below);
    if (width == NONE || bound.total >= below) return bound.total;
    if (root_.size() > 1) return search.best_guess(matrix_, root_, below, &report).total;
    report.guess = lists_.answers[0];
    return 1;
}

int Solver::total(u32 guess, int below, int width, int threads, Report& report, const Stop& stop) {
    return Search(*this, width, threads, stop)
        .total(matrix_, root_, {0, guess, ReplyMatrix::NO_COLUMN}, below, &report);
}

std::vector<std::vector<u32>> Solver::paths(u32 guess, int width, int threads, const Stop& stop) {
    std::vector<std::vector<u32>> paths(answers_.size());
    Search(*this, width, threads, stop).trace(root_, guess, paths);
    return paths;
}

}  // namespace letterset::wordle
