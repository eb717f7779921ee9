#pragma once

#include <QCommandLineParser>

#include <cstdint>
#include <stdexcept>

namespace estaminet::cli {

/// A command line that cannot be carried out. The program prints the cause and exits with a failure.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// An option's value, which must be there.
std::string textOption(const QCommandLineParser& parser, const QString& name);

/// An option's value, which must be a whole number in that range.
int countOption(const QCommandLineParser& parser, const QString& name, int least, int most);

/// The value of --seed, which may be any number that fits in 64 bits.
std::uint64_t seedOption(const QCommandLineParser& parser);

} // namespace estaminet::cli
