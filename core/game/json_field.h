#pragma once

#include "core/base/dates.h"
#include "core/game/record_json.h"
#include "core/game/stored_error.h"

#include <nlohmann/json.hpp>

#include <set>

namespace estaminet {

/// Leaves a reader from any depth, as far as `readFields`.
struct Unreadable : std::exception {
    explicit Unreadable(StoredError why) : error(std::move(why)) {}

    StoredError error;
};

/// A value in a stored file, with the key that it stands under. What does not fit throws `Unreadable` with
/// that key.
struct Field {
    const nlohmann::json& json;
    std::string key;

    explicit operator bool() const { return !json.is_null(); }
    void require(bool holds, StoredError::Cause cause = StoredError::Cause::WrongValue) const;
    /// What a parser has made of this field.
    auto required(const auto& parsed) const
    {
        require(static_cast<bool>(parsed));
        return *parsed;
    }

    int number(int least, int most) const;
    /// A number that is kept as a text, since many JSON libraries round large ones.
    std::uint64_t digits() const;
    bool boolean() const;
    /// False if it is absent.
    bool flag() const { return *this && boolean(); }
    std::string text() const;
    std::vector<std::string> texts() const;
    Time time() const;
    Score score(int highest) const;
    std::vector<Field> list(std::optional<std::size_t> size = {}) const;
    std::vector<Field> listIfAny() const { return *this ? list() : std::vector<Field>(); }
    /// Keys are taken in any case, since people edit these files.
    Field operator[](const std::string& name) const;
    void allowOnly(std::set<std::string_view> names) const;
    /// Of a whole file. It is 1 if the file names none.
    int format(int newest) const;
    /// For a kind of file that has one format, and has always named it.
    void requireFormat(int only) const;
};

/// What `read` makes of the root of a file.
template <class Read>
auto readFields(std::string_view text, Read read) -> Result<std::invoke_result_t<Read, Field>, StoredError>
{
    if (text.size() > maxRecordBytes)
        return StoredError{StoredError::Cause::TooLarge};
    const auto json = parseWithinLimits(text, 0);
    if (!json || !json->is_object())
        return StoredError{.cause = StoredError::Cause::Damaged, .line = json ? 0 : json.error().line};
    try {
        return read(Field{*json, {}});
    } catch (const Unreadable& unreadable) {
        return unreadable.error;
    }
}

} // namespace estaminet
