import { expose } from 'comlink';
import { Trainer } from '../src/experiments/trainer.ts';

expose(new Trainer());
