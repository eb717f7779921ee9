#pragma once

#include "core/coach/company.h"
#include "core/coach/verdict.h"

namespace estaminet::coach {

/// Change it with anything that changes a verdict: a coach, a master, the book or the text's fields.
inline constexpr std::string_view versionLine = "Estaminet: verdicts 6";

/// Verdicts on a record's decisions as lines of ASCII, for a cache.
std::string writeVerdicts(const Record& record, const Company& company, const std::vector<Verdict>& verdicts);

/// Those of the verdicts that still hold for a record, exactly as written. Each is tied to the game up to its
/// own move, so they outlast playing on and taking back. Whatever is damaged, of another game, company or
/// version of the coach is left out.
std::vector<Verdict> readVerdicts(const Record& record, const Company& company, std::string_view text);

} // namespace estaminet::coach
