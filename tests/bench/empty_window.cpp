#include <QApplication>
#include <QWidget>

/// The yardstick for start-up and memory.
int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QWidget window;
    window.resize(1200, 760);
    window.show();
    return QApplication::exec();
}
