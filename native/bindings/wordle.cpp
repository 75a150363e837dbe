#include "bindings/bindings.hpp"
#include "wordle/solver.hpp"

void letterset::bind_wordle(nb::module_& module) {
    using namespace wordle;

    nb::class_<Answers>(module, "Answers")
        .def("__init__", [](Answers* self, nb::handle words,
                            int length) { new (self) Answers(Buffer(words).items<u16>(), length); })
        .def("replies",
             [](const Answers& answers, nb::handle guess) {
                 std::vector<u32> replies(answers.padded);
                 answers.reply_to(Buffer(guess).items<u16>().data(), replies.data());
                 replies.resize(answers.size);
                 return replies;
             })
        .def("split_sums", [](const Answers& answers, nb::handle guesses,
                              const std::vector<u64>& weights, int threads) {
            const Buffer buffer(guesses);
            const Splits splits = without_gil(
                [&] { return split_sums(buffer.items<u16>(), answers, weights, threads); });
            return nb::make_tuple(splits.sums, splits.largest);
        });

    nb::exception<Stopped>(module, "Stopped");
    nb::class_<Report>(module, "Report")
        .def(nb::init<>())
        .def_prop_ro("share", [](const Report& report) { return report.share.load(); })
        .def_prop_ro("guess", [](const Report& report) { return report.guess.load(); });

    const auto released = nb::call_guard<nb::gil_scoped_release>();
    nb::class_<Solver>(module, "Solver")
        .def("__init__",
             [](Solver* self, nb::handle guesses, std::vector<u32> answers, int length, bool hard,
                int turns, std::size_t bytes, int threads, const Stop& stop) {
                 const Buffer buffer(guesses);
                 const auto letters = buffer.items<u16>();
                 WordLists lists{
                     {letters.begin(), letters.end()}, std::move(answers), length, hard};
                 without_gil(
                     [&] { new (self) Solver(std::move(lists), turns, bytes, threads, stop); });
             })
        .def("best", &Solver::best, released)
        .def("total", &Solver::total, released)
        .def("paths", &Solver::paths, released);
}
