#pragma once

#include <QObject>

#include <functional>

namespace amble {

/// Runs `call` in a later turn of the receiver's event loop, from any thread, unless the receiver has gone by then.
inline void post(QObject* receiver, std::function<void()> call) {
    QMetaObject::invokeMethod(receiver, std::move(call), Qt::QueuedConnection);
}

} // namespace amble
