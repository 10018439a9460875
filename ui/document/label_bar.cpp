#include "ui/document/label_bar.h"

#include "core/project/label_keys.h"
#include "core/system/names.h"
#include "ui/common/widgets.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace amble {
namespace {

constexpr int digits = LabelKeys::digits;

/// Shortens its text in the middle where it does not fit, since names often differ only at the end.
class Chip final : public QPushButton {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionButton option;
        initStyleOption(&option);
        const int room = style()->subElementRect(QStyle::SE_PushButtonContents, &option, this).width();
        option.text = fontMetrics().elidedText(option.text, Qt::ElideMiddle, room, Qt::TextShowMnemonic);
        QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
    }
};

} // namespace

LabelBar::LabelBar(Document& document, QWidget* page, int columns, std::function<std::vector<WalkId>()> selection)
    : m_document(document), m_selection(std::move(selection)),
      m_name(named(new QComboBox, "labelName", tr("Label"))),
      m_value(named(new QComboBox, "labelValue", tr("Value of the label"))),
      m_wholeTrack(named(new QCheckBox(tr("Whole track")), "wholeTrack", tr("Name the whole track"))) {
    m_wholeTrack->setChecked(true);
    m_wholeTrack->setToolTip(tr("A person's name goes to every walk of the track."));
    for (QComboBox* box : {m_name, m_value}) {
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(6);
        // Completing in place would turn a new "1" into an existing "10".
        box->completer()->setCompletionMode(QCompleter::PopupCompletion);
        box->completer()->setCaseSensitivity(Qt::CaseSensitive);
    }
    m_name->setCurrentText("person");
    m_value->lineEdit()->setPlaceholderText(tr("Value (L)"));
    m_value->setToolTip(tr("Type a value and press Enter. An empty value removes the label."));

    auto* chips = new QWidget;
    auto* grid = new QGridLayout(chips);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    for (int i = 0; i < digits; ++i) {
        const QString digit = QString::number((i + 1) % digits);
        const auto use = [this, i] {
            if (i < std::ssize(m_keys) && !m_keys[i].empty())
                assign(std::string(m_keys[i]));
        };
        makeAction(page, "label" + digit, tr("Label with value %1").arg(digit), {QKeySequence(digit)}, use);
        m_chips.push_back(setUpButton(new Chip, "chip" + digit, use, "chip"));
        m_chips.back()->setFocusPolicy(Qt::NoFocus);
        m_chips.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(m_chips.back(), i / columns, i % columns);
        grid->setColumnStretch(i % columns, 1);
    }
    QWidget* boxes = row({{m_name, 1}, {m_value, 1}});
    fill(this,
         columns == digits ? row({{boxes, 1}, m_wholeTrack, {chips, 3}}) : column({boxes, m_wholeTrack, chips}));

    makeAction(page, "typeLabel", tr("Type a label"), {Qt::Key_L}, [this] {
        emit wanted();
        m_value->setFocus();
        m_value->lineEdit()->selectAll();
    });
    const auto commit = [this, page] {
        if (!m_value->hasFocus())
            return; // Enter on a listed value is reported twice
        m_value->completer()->popup()->hide();
        page->setFocus();
        assign(m_value->currentText().toStdString());
        m_value->clearEditText();
    };
    connect(m_value->lineEdit(), &QLineEdit::returnPressed, this, commit);
    connect(m_value, &QComboBox::activated, this, commit);
    connect(m_name, &QComboBox::currentTextChanged, this, &LabelBar::refresh);
    connect(&document, &Document::changed, this, &LabelBar::refresh);
    refresh();
}

std::string LabelBar::labelName() const {
    return lowerAscii(trimmed(m_name->currentText().toStdString()));
}

void LabelBar::refresh() {
    const auto& all = m_document.labelValues();
    QStringList names;
    for (const auto& [name, values] : all)
        names << qs(name);
    setItems(m_name, names);
    m_wholeTrack->setEnabled(labelName() == "person");
    const std::vector<std::string> values =
        all.contains(labelName()) ? all.at(labelName()) : std::vector<std::string>();
    setItems(m_value, qs(values));

    m_keys.assign(digits, {});
    m_document.attempt([&] { m_keys = LabelKeys(m_document.project()).offer(labelName(), values); });
    for (int i = 0; i < digits; ++i) {
        m_chips[i]->setVisible(!m_keys[i].empty());
        m_chips[i]->setText(QString("[%1] %2").arg((i + 1) % digits).arg(qs(m_keys[i]).replace('&', "&&")));
        m_chips[i]->setToolTip(plainTip(qs(m_keys[i])));
    }
}

void LabelBar::assign(const std::string& value) {
    std::vector<WalkId> walks = m_selection();
    if (walks.empty()) {
        emit m_document.noted(tr("Select a walk first."));
        return;
    }
    if (const std::string text = normalName(value); !text.empty() && !labelName().empty())
        m_document.attempt([&] { LabelKeys(m_document.project()).use(labelName(), text); });
    if (labelName() == "person" && m_wholeTrack->isChecked())
        walks = m_document.catalogue().onSameTracks(walks);
    m_document.label(walks, labelName(), value);
    refresh();
}

} // namespace amble
