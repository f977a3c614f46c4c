"""`lyra health`: whether one service is ready, for a container's health check."""

from lyra_cli.invocation import ServiceName
from lyra_cli.reach import reaching
from lyra_cli.welcome import listening
from lyra_shared.log.client import Client
from lyra_shared.log.replies import Condition
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings


async def check(settings: Settings, name: ServiceName) -> None:
    if name is ServiceName.GATEWAY:
        condition = Condition.READY if await listening(settings) else Condition.DOWN
    else:
        async with reaching(settings) as log:
            condition = await Client(log).condition(name)
    if condition is not Condition.READY:
        raise Halt(f"{name} is {condition}.")
