"""Wires mind together."""

from functools import partial

from lyra_mind.analysis import Analyst
from lyra_mind.classifier import Classifier
from lyra_mind.conductor import Conductor
from lyra_mind.editing import Editor
from lyra_mind.reviewing import review_due_hands
from lyra_mind.study.charts import list_charts
from lyra_mind.turn import forgetting, history
from lyra_mind.turn.history import History
from lyra_shared.log.replies import Condition
from lyra_shared.log.rules import Rules
from lyra_shared.log.service import Service
from lyra_shared.settings import Settings

rules = Rules(history.rules, forgetting.rules)


def build(settings: Settings) -> Service[History]:
    service = Service("mind", History(), rules, settings, follows=["capture", "scouting"])
    classifier, analyst = Classifier(settings), Analyst(service.client, settings)
    model = None
    if settings.llm_model:
        from lyra_mind.voice.model import Model  # `openai` costs 50 MB and most of a second.

        model = Model(settings, settings.llm_model)
    conductor = Conductor(service, classifier, model)

    service.answers(conductor.preview)
    service.answers(conductor.history)
    service.answers(analyst.analyze)
    service.answers(analyst.restudy)
    service.answers(analyst.replay)
    service.answers(list_charts)
    editor = Editor(service.client, settings.symbol)
    service.answers(editor.script)
    service.answers(editor.study)
    service.condition = Condition.LOADING
    service.works(partial(classifier.load, partial(setattr, service, "condition")))
    service.works(conductor.work)
    service.works(partial(review_due_hands, service.client, settings))
    return service
