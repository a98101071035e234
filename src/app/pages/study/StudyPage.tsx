import { ViewsPage } from '../../components/experiments/ViewsPage.tsx';
import { CreateStudy } from './CreateStudy.tsx';
import { Rate } from './Rate.tsx';
import { Results } from './Results.tsx';
import './study.css';

const VIEWS = [
  { name: 'make', label: 'Make a study', View: CreateStudy },
  { name: 'rate', label: 'Rate', View: Rate },
  { name: 'results', label: 'Results', View: Results },
];

export default function StudyPage() {
  return (
    <ViewsPage title="Study" hint="Let people judge the systems. It all travels as files." views={VIEWS} />
  );
}
