"""MaskablePPO against `medium`, and then the audit. It needs: pip install sb3-contrib"""

import gymnasium
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3.common.env_util import make_vec_env

import noughts

env = make_vec_env(lambda: gymnasium.make("noughts/TicTacToe-v0", opponent="medium"), 16, seed=0)
model = MaskablePPO("MlpPolicy", env, n_steps=128, batch_size=256, learning_rate=1e-3, seed=0)
for _ in range(4):
    model.learn(50_000, reset_num_timesteps=False)
    reward, _ = evaluate_policy(model, env, n_eval_episodes=1000)
    print(f"{model.num_timesteps:7} steps: mean reward {reward:+.2f}")

verdict = noughts.audit(
    lambda obs, mask: model.predict(obs, action_masks=mask, deterministic=True)[0]
)
print(verdict.first, verdict.second, f"{verdict.mistakes} mistakes", sep="\n")
