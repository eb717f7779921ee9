#pragma once

#include <QSvgRenderer>

#include <future>
#include <memory>

namespace estaminet::ui {

/// Whoever draws with it waits until it is parsed.
using SvgArt = std::shared_future<std::unique_ptr<QSvgRenderer>>;

inline SvgArt parseSvg(const QByteArray& svg, std::launch when = std::launch::deferred)
{
    return std::async(when, [svg] {
        auto renderer = std::make_unique<QSvgRenderer>(svg);
        renderer->moveToThread(nullptr); // So that any thread may destroy it.
        return renderer;
    });
}

} // namespace estaminet::ui
