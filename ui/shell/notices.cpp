#include "ui/shell/notices.h"

#include "ui/common/widgets.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTime>

namespace amble {

Notices::Notices() : m_text(named(makeLabel(), "notice", tr("Error"))) {
    setObjectName("banner");
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    fill(this, row({{m_text, 1},
                    makeButton(tr("All messages"), "history", [this] { showHistory(); }),
                    makeButton(tr("Dismiss"), "dismiss", [this] { hide(); })}));
    hide();
}

void Notices::record(const QString& message) {
    m_history << QTime::currentTime().toString() + "  " + message;
}

void Notices::warn(const QString& message) {
    constexpr int mostLines = 3;
    record(message);
    const QStringList lines = message.split('\n');
    m_text->setText(lines.mid(0, mostLines).join('\n') +
                    (lines.size() > mostLines ? tr(" And %1 more.").arg(lines.size() - mostLines) : QString()));
    show();
}

void Notices::showHistory() {
    auto* dialog = new QDialog(window());
    auto* text = new QPlainTextEdit;
    text->setReadOnly(true);
    text->setPlaceholderText(tr("No messages yet."));
    text->setPlainText(m_history.join('\n'));
    fill(dialog, text);
    dialog->setWindowTitle(tr("Messages"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(760, 360);
    dialog->show();
}

} // namespace amble
