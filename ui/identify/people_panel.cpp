#include "ui/identify/people_panel.h"

#include "ui/common/percent.h"
#include "ui/common/widgets.h"
#include "ui/document/forget_dialog.h"
#include "ui/identify/gallery_dialogs.h"
#include "ui/identify/live_picture.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QCompleter>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace amble {

constexpr std::size_t mostRemembered = 100;

PeoplePanel::PeoplePanel(Document& document, QWidget* page)
    : m_list(named(new QTreeWidget, "seenPeople", tr("People seen"))),
      m_name(named(new QComboBox, "enrolName", tr("Name to enrol them under"))),
      m_enrol(makeAction(page, "enrol", tr("Enrol"), {},
                         [this, page] {
                             emit enrolRequested(m_name->currentText());
                             m_name->clearEditText();
                             page->setFocus();
                         })),
      m_gallery(makeTable("galleryPeople", tr("Enrolled people"))),
      m_caveat(named(makeLabel({}, "hint"), "galleryCaveat", tr("State of the gallery"))),
      m_fpir(named(new QDoubleSpinBox, "strangersAllowed", tr("Share of strangers that may be named"))) {
    m_fpir->setRange(100 * leastAllowedFpir, 100 * mostAllowedFpir);
    m_fpir->setDecimals(1);
    m_fpir->setSuffix(" %");
    m_fpir->setKeyboardTracking(false);
    connect(m_fpir, &QDoubleSpinBox::valueChanged, this, [&document](double share) {
        if (document.attempt([&] { storeAllowedFpir(document.project(), share / 100); }))
            emit document.galleryChanged();
    });
    QAction* walks = makeAction(page, "enrolledWalks", tr("Walks…"), {}, [this, &document] {
        if (const QModelIndex person = m_gallery->currentIndex().siblingAtColumn(0); person.isValid())
            showEnrolledWalks(this, document, person.data().toString());
        else
            emit document.noted(tr("Select someone in the gallery first."));
    });
    connect(m_gallery, &QTableView::activated, walks, &QAction::trigger);
    m_list->setHeaderLabels({tr("Track"), tr("Name"), tr("Confidence")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_name->setEditable(true);
    m_name->setInsertPolicy(QComboBox::NoInsert);
    m_name->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_name->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_name->lineEdit()->setPlaceholderText(tr("Their name (N)"));
    makeAction(page, "typeName", tr("Type a name to enrol"), {Qt::Key_N}, [this] {
        m_chosen = true; // so that the name goes to the person who is selected now
        m_name->setFocus();
    });
    QAction* forget = makeAction(page, "forgetEnrolled", tr("Forget…"), {}, [this, &document] {
        askWhomToForget(this, document, m_gallery->currentIndex().siblingAtColumn(0).data().toString());
    });
    fill(this, column({makeLabel(tr("People seen"), "heading"),
                       {m_list, 3},
                       row({{m_name, 1}, makeButton(m_enrol, "primary")}),
                       row({{makeLabel(tr("Gallery"), "heading"), 1}, makeButton(walks), makeButton(forget)}),
                       {m_gallery, 2},
                       row({{makeLabel(tr("Strangers named, at most")), 1}, m_fpir}),
                       m_caveat},
                      8));

    connect(m_name->lineEdit(), &QLineEdit::returnPressed, m_enrol, &QAction::trigger);
    connect(m_name->lineEdit(), &QLineEdit::textEdited, this, [this] { m_chosen = true; });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] {
        m_chosen = true;
        emit selectedChanged();
    });
    connect(this, &PeoplePanel::selectedChanged, this,
            [this] { m_enrol->setEnabled(selected() && selected()->capture->embedding.usable()); });
    m_enrol->setEnabled(false);
}

void PeoplePanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        for (const auto& [number, person] : m_people)
            present(person);
}

void PeoplePanel::clear() {
    m_people.clear();
    m_items.clear();
    m_list->clear();
    m_chosen = false;
    emit selectedChanged();
}

void PeoplePanel::present(const Watched& person) {
    QTreeWidgetItem*& item = m_items[person.number];
    if (!item)
        m_list->insertTopLevelItem(0, item = new QTreeWidgetItem({QString::number(person.number)}));
    item->setText(1, captionOf(person));
    item->setToolTip(1, plainTip(captionOf(person)));
    item->setText(2, person.verdict.kind == Verdict::Kind::Named
                         ? percent(std::min(0.99F, person.verdict.confidence))
                         : QString());
    for (int column = 0; column < m_list->columnCount(); ++column)
        item->setForeground(column, person.box ? QBrush() : QApplication::palette().placeholderText());
}

void PeoplePanel::see(const std::vector<Watched>& people) {
    const auto stateOf = [](const Watched* person) {
        return person ? std::tuple(person->number, person->capture, person->verdict.confidence)
                      : std::tuple(0, std::shared_ptr<const Capture>(), 0.F);
    };
    const auto before = stateOf(selected());
    {
        const QSignalBlocker quiet(m_list);
        for (const Watched& person : people) {
            const bool judged = person.verdict.kind != Verdict::Kind::TooShort;
            present(m_people[person.number] = person);
            if (const Watched* now = selected(); !m_chosen && judged && person.box && (!now || !now->box))
                m_list->setCurrentItem(m_items.at(person.number));
        }
        for (auto oldest = m_people.begin(); m_people.size() > mostRemembered && oldest != m_people.end();) {
            if (oldest->second.box || &oldest->second == selected()) {
                ++oldest;
                continue;
            }
            delete m_items.extract(oldest->first).mapped();
            oldest = m_people.erase(oldest);
        }
    }
    if (stateOf(selected()) != before)
        emit selectedChanged();
}

void PeoplePanel::setGallery(const Gallery& gallery) {
    std::vector<Row> rows{{tr("Person").toStdString(), tr("Walks").toStdString()}};
    QStringList names;
    for (const Gallery::Person& person : gallery.people()) {
        rows.push_back({person.name, std::to_string(person.enrolments.size())});
        names << qs(person.name);
    }
    showRows(m_gallery, rows);
    setItems(m_name, names);
    const QSignalBlocker quiet(m_fpir);
    m_fpir->setValue(100 * gallery.allowedFpir());
    m_caveat->setText(caveatOf(gallery).empty()
                          ? tr("A name takes a score of about %1.").arg(gallery.threshold().value_or(1), 0, 'f', 2)
                          : qs(caveatOf(gallery)).left(300));
    for (auto& [number, person] : m_people) {
        person.verdict = gallery.judge(person.capture->embedding);
        present(person);
    }
    emit selectedChanged();
}

void PeoplePanel::select(int number) {
    m_chosen = true;
    if (m_items.contains(number))
        m_list->setCurrentItem(m_items.at(number));
}

const Watched* PeoplePanel::selected() const {
    const auto found = m_people.find(m_list->currentItem() ? m_list->currentItem()->text(0).toInt() : 0);
    return found == m_people.end() ? nullptr : &found->second;
}

} // namespace amble
