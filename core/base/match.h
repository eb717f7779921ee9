#pragma once

#include <variant>

namespace estaminet {

/// Calls whichever of the handlers takes the variant's content. A missing handler does not compile.
template <class Variant, class... Handlers>
decltype(auto) match(const Variant& variant, Handlers... handlers)
{
    struct Overloads : Handlers... {
        using Handlers::operator()...;
    };
    return std::visit(Overloads{handlers...}, variant);
}

} // namespace estaminet
