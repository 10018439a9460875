#include "ui/document/run_box.h"

#include "core/system/files.h"
#include "core/workflows/reports/score_tables.h"
#include "ui/common/widgets.h"

namespace amble {

void RunBox::refresh(bool keepCurrent) {
    const std::vector<Run>& runs = m_document.runs();
    for (int i = count() - 1; i >= 0; --i)
        if (const Path folder = fromQt(itemData(i).toString());
            !folder.empty() && !std::ranges::contains(runs, folder, &Run::folder))
            removeItem(i);
    for (const Run& run : runs) {
        const QString text = QString("%1 · %2").arg(qs(run.name), qs(describe(run.split)));
        if (const int place = findData(toQt(run.folder)); place >= 0) {
            setItemText(place, text);
        } else if (m_test(run)) {
            QSignalBlocker quiet(this); // the current run only changes its place
            if (count() == 0)
                quiet.unblock();
            insertItem(0, text, toQt(run.folder));
            quiet.unblock();
            if (!keepCurrent)
                setCurrentIndex(0);
        }
    }
}

Path RunBox::currentFolder() const {
    return fromQt(currentData().toString());
}

void RunBox::setCurrentFolder(const Path& folder) {
    setCurrentIndex(std::max(0, findData(toQt(folder))));
}

} // namespace amble
