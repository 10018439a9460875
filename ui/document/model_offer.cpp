#include "ui/document/model_offer.h"

#include "core/methods/first_use.h"
#include "ui/common/form_dialog.h"

#include <QPointer>
#include <QPushButton>
#include <QSettings>

namespace amble {

void withDefaultModels(QWidget* parent, Document& document, const std::function<void()>& next) {
    constexpr auto askedKey = "modelsOffered";
    auto goOn = [next, alive = QPointer(parent), &document] {
        if (!alive)
            return;
        if (const std::string cost = costOfMissingModels(); !cost.empty())
            emit document.noted(qs(cost));
        next();
    };
    if (!keepsOwnModels() || missingDefaultModels().empty() || QSettings().value(askedKey).toBool()) {
        goOn();
        return;
    }
    QSettings().setValue(askedKey, true);
    auto* dialog = new FormDialog(parent, QDialog::tr("Download two small models?"));
    dialog->addWide(makeLabel(
        QDialog::tr(
            "Amble finds and outlines people best with Yolo-Fastest and MediaPipe's pose network, about 4 MB "
            "together. They come from their makers, and are checked by their checksums. Nothing of yours is sent."),
        "hint"));
    dialog->addWide(makeLabel(qs(costOfMissingModels()), "hint"));
    QObject::connect(dialog, &QDialog::rejected, parent, goOn);
    dialog->ask(QDialog::tr("Download"), [goOn, &document] {
        document.jobs().add(QDialog::tr("Downloading"), [goOn](Progress& progress) {
            fetchDefaultModels({}, progress);
            return goOn;
        });
        return true;
    });
    dialog->findChild<QPushButton*>("cancel")->setText(QDialog::tr("Go on without"));
}

} // namespace amble
