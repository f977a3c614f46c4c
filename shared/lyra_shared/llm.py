"""The language model's server. `openai` costs 50 MB, so import this only where a model is set."""

import openai
from openai.resources.chat import AsyncCompletions

from lyra_shared.settings import Settings


def completions(settings: Settings, *, retries: int) -> AsyncCompletions:
    key = settings.llm_api_key
    return openai.AsyncOpenAI(
        base_url=settings.llm_base_url,
        api_key=key.get_secret_value() if key else "none",  # A local server needs none.
        max_retries=retries,
        timeout=settings.llm_timeout,
    ).chat.completions
