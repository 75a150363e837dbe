#include "bindings/bindings.hpp"
#include "wordle/replies.hpp"

void letterset::bind_wordle(nb::module_& module) {
    using namespace wordle;

    nb::class_<Answers>(module, "Answers")
        .def("__init__", [](Answers* self, nb::handle words, int length) { new (self) Answers(Buffer(words).items<u16>(), length); })
        .def("replies",
             [](const Answers& answers, nb::handle guess) {
                 std::vector<u32> replies(answers.padded);
                 answers.reply_to(Buffer(guess).items<u16>().data(), replies.data());
                 replies.resize(answers.size);
                 return replies;
             })
        .def("split_sums", [](const Answers& answers, nb::handle guesses, const std::vector<u64>& weights, int threads) {
            const Buffer buffer(guesses);
            const Splits splits = without_gil([&] { return split_sums(buffer.items<u16>(), answers, weights, threads); });
            return nb::make_tuple(splits.sums, splits.largest);
        });
}
