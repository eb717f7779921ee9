#pragma once

#include "core/base/result.h"
#include "core/game/record_error.h"

#include <string>
#include <string_view>

namespace estaminet {

/// The JSON object in a text that may have been through a mail or chat program: without the words around it,
/// the quoting and the wrapping, and with plain spaces and quotation marks. Each token stays on its line.
Result<std::string, RecordError> unwrapJson(std::string_view text);

} // namespace estaminet
