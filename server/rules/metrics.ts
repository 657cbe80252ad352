export const METRIC_NAMES = ['mse', 'rmse', 'mae', 'r2', 'accuracy', 'f1', 'f1-macro', 'log-loss', 'roc-auc'] as const;
export type MetricName = (typeof METRIC_NAMES)[number];

export interface Metric {
  label: string;
  higherIsBetter: boolean;
  task: 'regression' | 'classification';
}

export const METRICS: Record<MetricName, Metric> = {
  mse: { label: 'MSE', higherIsBetter: false, task: 'regression' },
  rmse: { label: 'RMSE', higherIsBetter: false, task: 'regression' },
  mae: { label: 'MAE', higherIsBetter: false, task: 'regression' },
  r2: { label: 'R²', higherIsBetter: true, task: 'regression' },
  accuracy: { label: 'Accuracy', higherIsBetter: true, task: 'classification' },
  f1: { label: 'F1', higherIsBetter: true, task: 'classification' },
  'f1-macro': { label: 'Macro F1', higherIsBetter: true, task: 'classification' },
  'log-loss': { label: 'Log-loss', higherIsBetter: false, task: 'classification' },
  'roc-auc': { label: 'ROC AUC', higherIsBetter: true, task: 'classification' },
};
