#include "ui/dataset/suggestion_list.h"

#include "core/base/phrase.h"
#include "ui/common/widgets.h"
#include "ui/document/label_bar.h"
#include "ui/document/match_strip.h"

#include <QLabel>
#include <QPushButton>

#include <format>
#include <set>

namespace amble {

constexpr std::size_t walksShown = 7;

SuggestionList::SuggestionList(Document& document)
    : m_document(document), m_summary(makeLabel()),
      m_table(makeTable("suggestions", tr("Groups of unlabelled walks"))),
      m_strip(new MatchStrip(document.project())) {
    QAction* accept = makeAction(this, "acceptSuggestion", tr("Accept the name"), {Qt::Key_A}, [this] {
        if (const Suggestion* group = current(); group && !group->person.empty())
            m_document.label(std::vector(group->walks), "person", std::string(group->person));
    });
    QAction* drop = makeAction(this, "dropLeastAlike", tr("Leave out the last walk"), {Qt::Key_Backspace}, [this] {
        if (Suggestion* group = current()) {
            group->walks.pop_back();
            present();
        }
    });
    QAction* again = makeAction(this, "suggestAgain", tr("Group again"), {Qt::Key_F5}, [this] { refresh(); });
    auto* labels =
        new LabelBar(document, this, 10, [this] { return current() ? current()->walks : std::vector<WalkId>(); });
    m_strip->setFixedHeight(210);
    fill(this, column({row({{m_summary, 1}, makeButton(again), makeButton(drop), makeButton(accept, "primary")}),
                       {m_table, 1},
                       m_strip,
                       labels},
                      8));
    setFocusProxy(m_table);
    // While it shows, the list only loses what gets a label, so that it holds still under the user's hands.
    connect(&document, &Document::changed, this, [this] { isVisible() ? present() : invalidate(); });
    connect(m_strip, &MatchStrip::frameChosen, &document, &Document::requestPerson);
    connect(&m_worker, &Worker::failed, m_summary, &QLabel::setText);
}

void SuggestionList::refresh() {
    m_summary->setText(tr("Comparing the walks…"));
    m_worker.run(
        [folder = m_document.folder()](Progress& progress) {
            Project project(folder);
            return suggestLabels(project, progress);
        },
        [this](std::vector<Suggestion> groups) {
            m_groups = std::move(groups);
            present();
        });
}

void SuggestionList::present() {
    const Catalogue& catalogue = m_document.catalogue();
    for (Suggestion& group : m_groups)
        std::erase_if(group.walks, [&](WalkId id) {
            return !catalogue.contains(id) || catalogue.labels(id).contains("person");
        });
    std::erase_if(m_groups, [](const Suggestion& group) { return group.walks.empty(); });
    std::vector<Row> rows{{tr("Seems to be").toStdString(), tr("Score").toStdString(), tr("Walks").toStdString(),
                           tr("Videos").toStdString()}};
    for (const Suggestion& group : m_groups) {
        std::set<std::string> videos;
        for (const WalkId id : group.walks)
            videos.insert(catalogue.videos.at(id.video).record.name);
        rows.push_back({group.person.empty() ? tr("(someone new)").toStdString() : group.person,
                        group.person.empty() ? "" : std::format("{:.2f}", group.score),
                        std::to_string(group.walks.size()), someOf({videos.begin(), videos.end()})});
    }
    const int place = std::max(0, m_table->currentIndex().row());
    showRows(m_table, rows);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SuggestionList::play);
    m_strip->setCards({});
    m_table->selectRow(std::min(place, int(m_groups.size()) - 1));
    if (!m_worker.busy())
        m_summary->setText(m_groups.empty() ? tr("No group is left.")
                                            : tr("A accepts the name, and L types another."));
}

Suggestion* SuggestionList::current() {
    const int place = m_table->currentIndex().row();
    return place >= 0 && place < std::ssize(m_groups) ? &m_groups[place] : nullptr;
}

void SuggestionList::play() {
    const Suggestion* group = current();
    if (!group)
        return;
    std::vector<MatchStrip::Card> cards;
    const auto add = [&](WalkId id, const QString& title) {
        const VideoRecord& video = m_document.catalogue().videos.at(id.video).record;
        const Annotation annotation = m_document.project().annotation(id.video);
        cards.push_back({title, qs(video.name), {}, video, annotation.boxesOf(annotation.walks.at(id.number))});
    };
    m_document.attempt([&] {
        if (m_document.catalogue().contains(group->example))
            add(group->example, tr("Labelled %1").arg(qs(group->person)));
        // The most typical walk, and then the least, among which any stray will be.
        const std::size_t count = group->walks.size();
        for (std::size_t i = 0; i < count; ++i)
            if (i == 0 || i + walksShown > count)
                add(group->walks[i], tr("%1 of %2").arg(i + 1).arg(count));
    });
    m_strip->setCards(std::move(cards));
}

} // namespace amble
