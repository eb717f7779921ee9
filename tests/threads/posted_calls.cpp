// Qt's lock orders a queued call after all that came before it. This repeats that order where the thread
// sanitizer can see it: the linker puts `post` in the place of Qt 6.4's QMetaObject::invokeMethodImpl.

#include <QCoreApplication>

#include <atomic>

#define INVOKE_METHOD                                                                                        \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"

bool postByQt(QObject* receiver, void* call, Qt::ConnectionType type,
              void* result) asm("__real_" INVOKE_METHOD);
bool post(QObject* receiver, void* call, Qt::ConnectionType type, void* result) asm("__wrap_" INVOKE_METHOD);

namespace {

std::atomic<int> callsPosted = 0;

class Delivery : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*receiver*/, QEvent* /*event*/) override
    {
        static_cast<void>(callsPosted.load());
        return false;
    }
};

void watchDeliveries()
{
    QCoreApplication::instance()->installEventFilter(new Delivery(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchDeliveries)

bool post(QObject* receiver, void* call, Qt::ConnectionType type, void* result)
{
    ++callsPosted;
    return postByQt(receiver, call, type, result);
}
