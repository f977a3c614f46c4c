/** The pages that the first screen does without. `later.tsx` fetches them, as one file. */

export { BankrollPage } from "../bankroll/BankrollPage";
export { YearPage } from "../bankroll/YearPage";
export { BriefingPage } from "../briefing/BriefingPage";
export { EditPage, MendPage, RecordPage } from "../editor/pages";
export { CalculatorPage } from "../hands/CalculatorPage";
export { QueuePage } from "../queue/QueuePage";
export { ResultsPage } from "../results/ResultsPage";
export { SettingsPage } from "../settings/SettingsPage";
export { ChartsPage } from "../study/ChartsPage";
export { DrillPage } from "../study/DrillPage";
export { StudyPage } from "../study/StudyPage";
export { ExportPage } from "../transfer/ExportPage";
export { ImportPage } from "../transfer/ImportPage";
export { VenuesPage } from "../venues/VenuesPage";
