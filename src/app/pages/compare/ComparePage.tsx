import { ViewsPage } from '../../components/experiments/ViewsPage.tsx';
import { OurResults } from './OurResults.tsx';
import { Scores } from './Scores.tsx';
import { YourText } from './YourText.tsx';
import './compare.css';

const VIEWS = [
  { name: 'text', label: 'Side by side', View: YourText },
  { name: 'scores', label: 'Scores', View: Scores },
  { name: 'results', label: 'Our results', View: OurResults },
];

export default function ComparePage() {
  return <ViewsPage title="Compare" hint="Put the same sentences through every system." views={VIEWS} />;
}
