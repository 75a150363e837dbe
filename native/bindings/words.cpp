#include "bindings/bindings.hpp"
#include "words/columns.hpp"
#include "words/plain.hpp"

void letterset::bind_words(nb::module_& module) {
    module.def("plain_letters", [](nb::handle data) { return plain_letters(Buffer(data).text()); });

    module.def("plain_letter_sets", [](nb::handle data, u32 letters, u32 lengths) {
        const PlainSets sets = plain_letter_sets(Buffer(data).text(), letters, lengths);
        return nb::make_tuple(to_bytes(sets.masks), sets.labels);
    });

    module.def("columns", [](nb::handle masks, int letters) {
        const Buffer buffer(masks);
        const std::size_t stride = column_bytes(buffer.items<u64>().size());
        std::vector<u8> out(letters * stride);
        columns(buffer.items<u64>(), letters, out.data(), stride);
        nb::list result;
        for (int letter = 0; letter < letters; ++letter) result.append(nb::bytes(out.data() + letter * stride, stride));
        return result;
    });
}
