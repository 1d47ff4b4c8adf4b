export { clingoSolutions } from '../../bench/peers/clingo.js';
