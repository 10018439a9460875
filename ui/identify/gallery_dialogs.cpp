#include "ui/identify/gallery_dialogs.h"

#include "core/system/files.h"
#include "core/vision/imaging/clip.h"
#include "core/workflows/recognition/recognise.h"
#include "ui/common/form_dialog.h"
#include "ui/common/pictures.h"
#include "ui/document/model_offer.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace amble {

namespace {

void listWalks(QListWidget* list, Document& document, const QString& person) {
    list->clear();
    Enrolments enrolments(document.project());
    for (const Enrolment& each : enrolments.all()) {
        if (qs(each.person) != person)
            continue;
        auto* item = new QListWidgetItem(QDialog::tr("%1\nFrames %2 to %3")
                                             .arg(qs(each.video.name), QString::number(each.boxes.first),
                                                  QString::number(each.boxes.frames().last)),
                                         list);
        item->setData(Qt::UserRole, each.id);
        if (const std::vector<cv::Mat> clip = decodeClip(enrolments.clip(each.id)); !clip.empty())
            item->setIcon(QPixmap::fromImage(imageOf(clip[clip.size() / 2])));
    }
    list->setCurrentRow(0);
}

} // namespace

void askWhoWalks(QWidget* parent, Document& document, const std::string& run, QStringList videos) {
    if (videos.isEmpty())
        videos = QFileDialog::getOpenFileNames(parent, QDialog::tr("Choose a video of each person"));
    if (videos.isEmpty())
        return;
    auto* dialog = new FormDialog(parent, QDialog::tr("Who walks in each video?"));
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    std::vector<QLineEdit*> names;
    for (const QString& video : std::as_const(videos)) {
        const QString file = QFileInfo(video).fileName();
        names.push_back(named(new QLineEdit, QString("walkerName%1").arg(names.size()), file));
        names.back()->setPlaceholderText(QDialog::tr("Their name"));
        form->addRow(makeLabel(file), names.back());
    }
    dialog->addWide(scrolling(fields));
    dialog->addWide(makeLabel(QDialog::tr("Each should show one person, from head to foot, walking for a few "
                                          "seconds. A video without a name is left out."),
                              "hint"));
    dialog->ask(QDialog::tr("Enrol"), [=, &document] {
        std::map<std::string, std::vector<Path>> people;
        for (int i = 0; i < videos.size(); ++i)
            if (const QString name = names[i]->text().trimmed(); !name.isEmpty())
                people[name.toStdString()].push_back(fromQt(videos[i]));
        if (people.empty())
            return false;
        withDefaultModels(parent, document, [=, &document] {
            for (const auto& [name, paths] : people)
                document.startEnrolment(QDialog::tr("Enrol %1").arg(qs(name)),
                                        [=](Project& project, Progress& progress) {
                                            return runEnrol(project, {run, {paths}}, name, {}, progress);
                                        });
        });
        return true;
    });
    names.front()->setFocus();
}

void showEnrolledWalks(QWidget* parent, Document& document, const QString& person) {
    auto* dialog = new FormDialog(parent, QDialog::tr("Enrolled walks of %1").arg(person));
    auto* list = dialog->addWide(named(new QListWidget, "enrolledWalks", QDialog::tr("Enrolled walks")));
    list->setIconSize({clipWidth / 2, clipHeight / 2});
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->setMinimumHeight(300);
    auto* name = named(new QLineEdit, "newOwner", QDialog::tr("Another name"));
    name->setPlaceholderText(name->accessibleName());
    const auto change = [=, &document](const QString& title,
                                       const std::function<EnrolmentChange(const std::vector<int>&)>& apply) {
        std::vector<int> ids;
        for (const QListWidgetItem* item : list->selectedItems())
            ids.push_back(item->data(Qt::UserRole).toInt());
        if (!ids.empty())
            document.attempt([&] { document.recordEnrolment(title, apply(ids)); });
    };
    QPushButton* remove = makeButton(QDialog::tr("Remove"), "removeEnrolled", [=, &document] {
        change(QDialog::tr("Remove enrolled walks"),
               [&](const std::vector<int>& ids) { return Enrolments(document.project()).apply({ids}); });
    });
    QPushButton* rename = makeButton(QDialog::tr("Rename"), "renameEnrolled", [=, &document] {
        change(QDialog::tr("Rename enrolled walks"), [&](const std::vector<int>& ids) {
            return renameEnrolled(document.project(), ids, name->text().toStdString());
        });
    });
    dialog->addWide(row({remove, {name, 1}, rename}));
    const auto refresh = [=, &document] { document.attempt([&] { listWalks(list, document, person); }); };
    QObject::connect(&document, &Document::galleryChanged, dialog, refresh);
    refresh();
    dialog->ask(QDialog::tr("Close"), [] { return true; });
    dialog->findChild<QPushButton*>("cancel")->hide();
}

} // namespace amble
