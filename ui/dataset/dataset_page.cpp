#include "ui/dataset/dataset_page.h"

#include "ui/common/widgets.h"
#include "ui/dataset/review_queue.h"
#include "ui/dataset/split_editor.h"
#include "ui/dataset/suggestion_list.h"
#include "ui/dataset/walk_browser.h"

#include <QStackedLayout>
#include <QTabWidget>

namespace amble {

DatasetPage::DatasetPage(Document& document, QAction* import, QAction* extract) {
    auto* browser = new WalkBrowser(document);
    auto* split = new SplitEditor(document);
    auto* tabs = named(new QTabWidget, "datasetTabs", tr("Views of the data set"));
    tabs->addTab(browser, tr("Walks"));
    tabs->addTab(split, tr("Counts and split"));
    tabs->addTab(new ReviewQueue(document), tr("Review"));
    tabs->addTab(new SuggestionList(document), tr("Suggestions"));
    addTabActions(this, tabs);
    connect(split, &SplitEditor::walksRequested, this, [=](const QString& filter) {
        browser->setFilter(filter);
        tabs->setCurrentWidget(browser);
    });

    auto* empty = new EmptyState;
    auto* pages = new QStackedLayout(this);
    pages->addWidget(empty);
    pages->addWidget(tabs);
    const auto choose = [=, &document] {
        const auto& videos = document.catalogue().videos;
        if (videos.empty())
            empty->say(tr("No videos yet"), tr("Drop videos or folders of frames here, or choose them."), import);
        else
            empty->say(tr("No walks yet"),
                       tr("Extraction finds the people in your videos and cuts their tracks into walks."), extract);
        pages->setCurrentIndex(
            std::ranges::any_of(videos, [](const auto& video) { return !video.second.annotation.walks.empty(); })
                ? 1
                : 0);
    };
    connect(&document, &Document::changed, this, choose);
    choose();
    setFocusProxy(browser);
}

} // namespace amble
