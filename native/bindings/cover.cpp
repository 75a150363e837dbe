#include "bindings/bindings.hpp"
#include "cover/search.hpp"
#include "cover/sieve.hpp"

void letterset::bind_cover(nb::module_& module) {
    using namespace cover;

    nb::class_<Output>(module, "CoverOutput")
        .def(nb::init<>())
        .def(nb::init<std::string, std::string>());

    nb::class_<CoverSearch>(module, "CoverSearch")
        .def(
            "__init__",
            [](CoverSearch* self, nb::handle masks, std::vector<int> shape, std::vector<int> order,
               u64 vowels, u64 required, std::optional<Output> output, int threads,
               std::size_t memo_bytes) {
                const Buffer buffer(masks);
                new (self) CoverSearch({buffer.items<u64>(), shape, order, vowels, required},
                                       std::move(output), threads, memo_bytes);
            },
            "masks"_a, "shape"_a, "order"_a, "vowels"_a, "required"_a, "output"_a.none(),
            "threads"_a, "memo_bytes"_a)
        .def("run",
             [](CoverSearch& search, double seconds) {
                 const auto pieces = without_gil([&] { return search.run(seconds); });
                 std::size_t size = 0;
                 for (const std::string& piece : pieces) size += piece.size();
                 const nb::bytes joined(nullptr, size);
                 char* out = PyBytes_AsString(joined.ptr());
                 for (const std::string& piece : pieces) out += piece.copy(out, piece.size());
                 return joined;
             })
        .def_prop_ro("done", &CoverSearch::done)
        .def_prop_ro("progress", &CoverSearch::progress)
        .def_prop_ro("nodes", &CoverSearch::nodes)
        .def_prop_ro("covers", [](const CoverSearch& search) -> nb::object {
            return search.covers() == TOO_MANY ? nb::none() : to_int(search.covers());
        });

    module.def("power_sums", [](nb::handle masks, int power, u64 first, u64 size, int threads) {
        const Buffer buffer(masks);
        nb::list sums;
        for (const u128 sum : without_gil(
                 [&] { return power_sums(buffer.items<u64>(), power, first, size, threads); })) {
            sums.append(to_int(sum));
        }
        return sums;
    });
}
