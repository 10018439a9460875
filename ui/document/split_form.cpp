#include "ui/document/split_form.h"

#include "core/evaluate/filter.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace amble {

SplitForm::SplitForm(Document& document)
    : m_document(document), m_target(named(new QComboBox, "target", tr("Label to predict"))),
      m_test(named(new QComboBox, "testWhere", tr("Walks to test on"))),
      m_train(named(new QComboBox, "trainWhere", tr("Walks to train on"))),
      m_grouping(named(new QComboBox, "grouping", tr("What stays on one side"))) {
    m_grouping->addItems(
        {tr("Whole videos (honest)"), tr("Single walks (leaks)"), tr("Single windows (leaks more)")});
    for (QComboBox* box : {m_test, m_train}) {
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setCompleter(nullptr);
        box->setToolTip(tr("A condition on labels, such as view=0,180 & person=075..124"));
        connect(box->lineEdit(), &QLineEdit::editingFinished, this, &SplitForm::commit);
    }
    setWithoutTestSide(false);
    m_train->lineEdit()->setPlaceholderText(tr("All the rest"));
    for (QComboBox* box : {m_target, m_test, m_train, m_grouping}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(10);
        connect(box, &QComboBox::activated, this, &SplitForm::commit);
    }
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Predict"), m_target);
    form->addRow(tr("Test on"), m_test);
    form->addRow(tr("Train on"), m_train);
    form->addRow(tr("Split by"), m_grouping);
    connect(&document, &Document::changed, this, &SplitForm::refresh);
    connect(&document, &Document::splitChanged, this, &SplitForm::refresh);
    refresh();
}

void SplitForm::setWithoutTestSide(bool without) {
    m_test->setDisabled(without);
    m_test->lineEdit()->setPlaceholderText(without ? tr("Nothing") : tr("30%, at random"));
}

void SplitForm::refresh() {
    constexpr std::size_t mostValues = 14;
    const QScopedValueRollback refreshing(m_refreshing, true);
    const SplitOptions& split = m_document.split();
    QStringList names{qs(split.target)};
    QStringList conditions{QString()};
    for (const auto& [name, values] : m_document.labelValues()) {
        names << qs(name);
        if (name != split.target && values.size() > 1 && values.size() <= mostValues)
            for (const std::string& value : values)
                conditions << qs(Filter::term(name, {value}));
    }
    names.removeDuplicates();
    setItems(m_target, names);
    m_target->setCurrentText(qs(split.target));
    m_grouping->setCurrentIndex(int(split.grouping));
    for (const auto& [box, text] : {std::pair(m_test, split.testWhere), std::pair(m_train, split.trainWhere)}) {
        setItems(box, conditions);
        if (!box->lineEdit()->isModified())
            box->setEditText(qs(text));
    }
}

void SplitForm::commit() {
    const SplitOptions& old = m_document.split();
    const SplitOptions split{m_target->currentText().toStdString(), m_test->currentText().toStdString(),
                             m_train->currentText().toStdString(), Grouping(m_grouping->currentIndex())};
    const auto tied = [](const SplitOptions& s) {
        return std::tie(s.target, s.testWhere, s.trainWhere, s.grouping);
    };
    m_test->lineEdit()->setModified(false);
    m_train->lineEdit()->setModified(false);
    if (!m_refreshing && tied(split) != tied(old))
        m_document.setSplit(split);
}

} // namespace amble
