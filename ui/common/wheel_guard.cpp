#include "ui/common/wheel_guard.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>

namespace amble {
namespace {

class WheelGuard final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* object, QEvent* event) override {
        if ((event->type() != QEvent::Wheel && event->type() != QEvent::Polish) ||
            (!qobject_cast<QComboBox*>(object) && !qobject_cast<QAbstractSpinBox*>(object)))
            return false;
        auto* field = qobject_cast<QWidget*>(object);
        if (field->focusPolicy() == Qt::WheelFocus)
            field->setFocusPolicy(Qt::StrongFocus);
        if (event->type() != QEvent::Wheel || field->hasFocus())
            return false;
        event->ignore(); // so that it passes to the parent
        return true;
    }
};

} // namespace

void guardFieldsFromWheel() {
    qApp->installEventFilter(new WheelGuard(qApp));
}

} // namespace amble
