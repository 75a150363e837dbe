#include <nanobind/stl/function.h>

#include "bindings/bindings.hpp"
#include "deck/anneal.hpp"
#include "deck/search.hpp"

void letterset::bind_deck(nb::module_& module) {
    using namespace deck;
    using Released = nb::call_guard<nb::gil_scoped_release>;

    nb::class_<DeckSearch>(module, "DeckSearch")
        .def("__init__",
             [](DeckSearch* self, nb::handle lines, nb::handle extras, int size, int target,
                int most_extras) {
                 new (self) DeckSearch(Buffer(lines).items<u64>(), Buffer(extras).items<u64>(),
                                       size, target, most_extras);
             })
        .def("run", &DeckSearch::run, "first"_a, "found"_a.none(), "stop"_a, Released());

    nb::class_<Annealer>(module, "Annealer")
        .def("__init__",
             [](Annealer* self, nb::handle lines, nb::handle extras, std::vector<u64> plane,
                std::vector<u64> tokens) {
                 new (self) Annealer(Buffer(lines).items<u64>(), Buffer(extras).items<u64>(), plane,
                                     tokens);
             })
        .def("run", &Annealer::run, Released());
}
