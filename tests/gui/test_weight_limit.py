from lmbp_gui.gui.sidebar.training_card import TrainingCard


def weights(model):
    return sum(member.weights.size for member in model.members)


def test_the_limit_reaches_auto_fit_and_its_cross_validation(window, drive, studio):
    card = window.findChild(TrainingCard)
    card.limit.enter("most_weights", "12")
    assert card.auto_fit.heading.text() == "Auto-fit: up to 12 weights"
    window.commands.auto_fitter.start(0.3)
    drive.until(lambda: studio.document.chosen)
    assert weights(studio.model) <= 12

    page = window.tab("studies").page("folds")
    page.form.enter("folds", "2")
    page.start_button.click()
    drive.until(lambda: page.study and not page.task.running)
    assert page.study.most_weights == 12 and weights(page.study.trained.model) <= 12
