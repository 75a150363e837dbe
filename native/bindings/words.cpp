#include "bindings/bindings.hpp"
#include "words/columns.hpp"
#include "words/plain.hpp"

void letterset::bind_words(nb::module_& module) {
    module.def("plain_letters", [](nb::handle data) { return plain_letters(Buffer(data).text()); });

    // Also the sequence of labels, so that only those that are asked for become Python strings.
    nb::class_<PlainSets>(module, "PlainSets")
        .def("__init__",
             [](PlainSets* self, nb::handle data, u32 letters, u32 lengths) {
                 new (self) PlainSets(plain_letter_sets(Buffer(data).text(), letters, lengths));
             })
        .def("masks", [](const PlainSets& sets) { return to_bytes(sets.masks); })
        .def("__len__", [](const PlainSets& sets) { return sets.masks.size(); })
        .def("__getitem__", [](const PlainSets& sets, std::size_t i) {
            if (i >= sets.masks.size()) throw nb::index_error();
            return nb::str(sets.label(i).data(), sets.label(i).size());
        });

    module.def("columns", [](nb::handle masks, int letters) {
        const Buffer buffer(masks);
        const std::size_t stride = column_bytes(buffer.items<u64>().size());
        std::vector<u8> out(letters * stride);
        columns(buffer.items<u64>(), letters, out.data(), stride);
        nb::list result;
        for (int letter = 0; letter < letters; ++letter)
            result.append(nb::bytes(out.data() + letter * stride, stride));
        return result;
    });
}
