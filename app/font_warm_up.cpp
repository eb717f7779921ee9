#include "app/font_warm_up.h"

#include "ui/look/style.h"

#include <QFontInfo>
#include <QLibrary>

namespace estaminet::app {

FontWarmUp::FontWarmUp()
    : m_system(std::async(std::launch::async, [] {
          if (const auto readConfiguration =
                  reinterpret_cast<int (*)()>(QLibrary::resolve("fontconfig", 1, "FcInit")))
              readConfiguration();
      }))
{
}

std::future<void> FontWarmUp::finish()
{
    return std::async(std::launch::async, [system = std::move(m_system)] {
        system.wait();
        for (const QFont& font : {ui::plainFont(16), QFont(), ui::penFont(16)})
            QFontInfo(font).family();
    });
}

} // namespace estaminet::app
